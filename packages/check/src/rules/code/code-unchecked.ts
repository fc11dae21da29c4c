import { defineRule, type Problem } from "../core/rule.ts";

function note(file: string, message: string): Problem {
	return { message, fix: "For a bundle, keep its source map beside it, or leave its dependencies out of it.", file };
}

/**
 * A source file is past one of the checker's [limits](checker.md#limits), or TypeScript could not be run, so some rules
 * didn't see it.
 * Fix: keep a source map beside a bundle, so that its source is checked.
 */
export const codeUnchecked = defineRule({
	id: "code-unchecked",
	severity: "note",
	check({ modules, types, discovered }) {
		const unread = modules.filter(({ isTooLarge }) => isTooLarge).map(({ file }) => file);
		const untyped = types?.skipped.filter((file) => !unread.includes(file)) ?? [];
		const failure = types?.failure && {
			message: `The code was not checked against Pi's types: ${types.failure}`,
			fix: "Run tsc on it.",
			file: discovered.extensions[0] ?? ".",
		};
		return [
			...unread.map((file) =>
				note(file, "This file is too large to parse, so at most its import statements were checked."),
			),
			...untyped.map((file) => note(file, "This file is too large to check against Pi's types.")),
			...(failure ? [failure] : []),
		];
	},
});
