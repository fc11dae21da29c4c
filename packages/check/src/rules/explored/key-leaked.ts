import { entriesOf } from "../../probe/core/oracle.ts";
import { PROMPT } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";
import { strangerTo } from "../core/requests.ts";

const SECRET = /(KEY|TOKEN|SECRET|PASSWORD)$/;
const madeUp = (name: string): string => `the-value-of-${name}`;

/**
 * The package puts a key or token from its variables into the request to a provider that its source never names.
 * Fix: check `ctx.model?.provider` first.
 */
export const keyLeaked = defineObservedRule({
	id: "key-leaked",
	severity: "warning",
	fix: "Check ctx.model?.provider first, and leave the requests to the others alone.",
	oracle: {
		plan(known) {
			const model = strangerTo(known);
			const secrets = known.hints.variables.filter((name) => SECRET.test(name));
			const changesRequests = ["before_provider_headers", "before_provider_request"].some((one) =>
				known.events.has(one),
			);
			if (!model || secrets.length === 0 || !changesRequests) return [];
			const env = Object.fromEntries(secrets.map((name) => [name, madeUp(name)]));
			return [{ conditions: { model, env }, steps: [PROMPT] }];
		},
		judge(outcome, { conditions: { model, env = {} } }) {
			if (!model) return [];
			const sent = JSON.stringify(entriesOf(outcome, "request").map(({ request }) => request.wire));
			return Object.keys(env)
				.filter((name) => sent.includes(madeUp(name)))
				.map((name) => ({
					message: `It sends ${name} to any provider, such as ${model.split("/")[0]}.`,
					subject: name,
					apiCall: { methods: ["on"], name: "before_provider_headers" },
				}));
		},
	},
});
