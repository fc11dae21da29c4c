import type { Mismatch } from "../../types/mismatches.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";

const MAX_SUGGESTIONS = 5;

function wordsOf(name: string): string[] {
	return name.split(/(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** The members that share most words with a name, as `getApiKeyAndHeaders` does with `getApiKey`. */
function alike(name: string, known: readonly string[]): string[] {
	const shared = (other: string): number => wordsOf(name).filter((word) => wordsOf(other).includes(word)).length;
	const most = Math.max(...known.map(shared), Math.ceil((wordsOf(name).length + 1) / 2));
	return known.filter((other) => shared(other) === most).slice(0, MAX_SUGGESTIONS);
}

function describe({ host }: Subject, mismatch: Mismatch): Pick<Problem, "message" | "fix" | "severity"> {
	const pi = `On Pi ${host.version}`;
	const fix = "See Pi's types and CHANGELOG.md for what it takes now.";
	switch (mismatch.kind) {
		case "member": {
			const { owner, name, throws, known } = mismatch;
			const others = alike(name, known);
			return {
				message: `${pi}, ${owner === "object" ? "this object of Pi's" : owner} has no member ${name}, so ${throws ? "this throws a TypeError" : "this is always undefined"}.`,
				fix:
					owner === "AgentToolUpdateCallback"
						? "Take a tool's arguments in Pi's order: execute(toolCallId, params, signal, onUpdate, ctx)."
						: `See Pi's CHANGELOG.md for what replaces it${others.length > 0 ? `, perhaps ${others.join(" or ")}` : ""}. Or test that it exists before you use it.`,
				severity: throws ? "error" : "warning",
			};
		}
		case "unknown-option":
			return {
				message: `${pi}, ${mismatch.callee} has no option ${mismatch.names}, and ignores it.`,
				fix,
				severity: "warning",
			};
		case "missing-options":
			return {
				message: `${pi}, ${mismatch.callee} also needs ${mismatch.names.join(", ")}, and may throw without them.`,
				fix,
				severity: "warning",
			};
		case "other-class":
			return {
				message: `${pi}, ${mismatch.callee} takes a ${mismatch.wanted} here, and gets a ${mismatch.given}, so it fails where it uses that.`,
				fix,
			};
	}
}

/**
 * The code uses a member that this Pi's object doesn't have, or gives a function of Pi's what it no longer takes.
 * TypeScript finds these against Pi's own types, with no tsconfig, in JavaScript too. Other type errors are not
 * reported, nor a member that the code tests for, nor one behind `any` or `@ts-expect-error`. It is a warning where
 * nothing throws at once: a member that is only read, or an option that is unknown or left out.
 * Fix: use the replacement from Pi's changelog, or test that the member exists first.
 */
export const apiMismatch = defineRule({
	id: "api-mismatch",
	severity: "error",
	check(subject) {
		const { mismatches = [] } = subject.types ?? {};
		const keyOf = (one: Mismatch): unknown => (one.kind === "member" ? `${one.owner}.${one.name}` : one);
		// A member that is gone is one finding, however it is used.
		return [...Map.groupBy(mismatches, keyOf).values()].flatMap((uses) => {
			const worst = uses.find((one) => one.kind === "member" && one.throws) ?? (uses[0] as Mismatch);
			return uses.map(
				({ file, line }): Problem => ({
					...describe(subject, worst),
					file,
					line,
					// The package may catch the error, and print it.
					explains: (seen) =>
						(seen.file === file && seen.line === line) ||
						(worst.kind === "member" && !!seen.evidence?.text?.includes(`.${worst.name} is not a function`)),
				}),
			);
		});
	},
});
