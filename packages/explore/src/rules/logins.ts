/** The requests that a package makes by itself, for users with another login or model than the author's. */
import { LOGINS, mergeConditions, phraseOf } from "../core/input.ts";
import { inputsOf, usesThat } from "../core/knowledge.ts";
import { NEIGHBOUR } from "../core/project.ts";
import { defineRule, type Sighting } from "../core/rule.ts";
import type { Outcome, Run } from "../core/run.ts";

const asksModel = ({ requests }: Outcome): boolean => requests.some(({ isOwn }) => isOwn);

/** The first step that asks the model in one run, and not in the other. */
function findUnasked(usual: Run, other: Run, when: string): Sighting[] {
	const outcome = usual.outcomes.find((one, index) => asksModel(one) && !asksModel(other.outcomes[index] ?? one));
	const { place } = outcome?.requests.find(({ isOwn }) => isOwn) ?? {};
	return outcome ? [{ ...place, message: `It asks the model ${phraseOf(outcome.step)} ${when}.` }] : [];
}

/**
 * The package asks the model by itself when the user has an API key, and doesn't under another kind of login: one with
 * only headers, one that needs no key, or one by variables. Or its request leaves out a part of the login, such as its
 * address.
 * Fix: check only `auth.ok`, and pass all of `auth` on. Or call `ctx.modelRegistry.streamSimple()`, which does that.
 */
export const loginRefused = defineRule({
	id: "login-refused",
	severity: "warning",
	fix: "Check only auth.ok, and pass its apiKey, headers, env and baseUrl on. Or call ctx.modelRegistry.streamSimple(), which does that.",
	tries: (known) => inputsOf(usesThat(known, asksModel, 1), { login: "address" }),
	invariant: ({ faults, requests }) =>
		faults.flatMap((fault) => {
			if (fault.code !== "request-invalid" || fault.rule !== "login") return [];
			const message = `It asks the model with ${fault.what}, so the request fails or goes elsewhere for users whose login has that, as GitHub Copilot's and a gateway's may.`;
			return { ...(requests.findLast(({ isOwn }) => isOwn)?.place ?? fault.line), message };
		}),
	relations: [
		{
			tries: (known) =>
				LOGINS.filter((login) => login !== "key" && login !== "address").flatMap((login) =>
					inputsOf(usesThat(known, asksModel, 1), { login }),
				),
			sides: (input) =>
				input.conditions.login
					? [{ ...input, conditions: mergeConditions(input.conditions, { login: "key" }) }, input]
					: undefined,
			compare(withKey, other) {
				const kind = { headers: "only headers", none: "no credentials", variables: "only variables" };
				const login = kind[other.input.conditions.login as keyof typeof kind];
				return findUnasked(
					withKey,
					other,
					`when the user has an API key, and doesn't under a login that needs ${login}`,
				);
			},
		},
	],
	// The way to ask that applies all of a login also follows a virtual model.
	explains: (login, other) => other.rule === "virtual-model-refused" && other.file === login.file,
});

/**
 * The package asks the model by itself, and doesn't when the user has selected a virtual model, which another extension
 * routes to a physical one. Such a model has no login and no API of its own.
 * Fix: call `ctx.modelRegistry.streamSimple()`, which follows the route.
 */
export const virtualModelRefused = defineRule({
	id: "virtual-model-refused",
	severity: "warning",
	fix: "Call ctx.modelRegistry.streamSimple(), which follows a virtual model's route.",
	relations: [
		{
			tries: (known) =>
				inputsOf(
					usesThat(known, (outcome, { conditions }) => asksModel(outcome) && !conditions.model, 1),
					{ neighbour: true, model: NEIGHBOUR.virtualModel },
				),
			sides: (input) =>
				// The two models must differ in nothing else, and the virtual one takes images.
				input.conditions.model === NEIGHBOUR.virtualModel && !input.conditions.textOnly
					? [{ ...input, conditions: mergeConditions(input.conditions, { model: undefined }) }, input]
					: undefined,
			compare: (plain, virtual) =>
				findUnasked(plain, virtual, "for a physical model, and doesn't when a virtual one is selected"),
		},
	],
	explains: (refusal, other) =>
		other.reproduction?.conditions.model === NEIGHBOUR.virtualModel &&
		other.file === refusal.file &&
		other.line === refusal.line &&
		other.rule !== refusal.rule,
});
