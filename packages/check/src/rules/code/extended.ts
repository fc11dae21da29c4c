/** What the checker adds to four of the explorer's rules, from the source or by a measurement. */
import { importsAtStart } from "../core/imports.ts";
import { extendRule, type Problem, type Subject } from "../core/rule.ts";

export const loadFailed = extendRule("load-failed", ({ modules }) =>
	modules.flatMap(({ file, syntaxError, optional }): Problem[] => {
		if (!syntaxError || optional) return [];
		const message = `This file can't be parsed: ${syntaxError.message.replace(/\.? \(\d+:\d+\)$/, "")}.`;
		const fix = "Correct the syntax. Pi's loader takes TypeScript in UTF-8, but no JSX.";
		const explains: Problem["explains"] = ({ rule, extension, evidence }) =>
			rule === "load-failed" &&
			(extension === file || (evidence?.failure === "syntax" && !!evidence.text?.includes(file)));
		return [{ message, fix, file, line: syntaxError.line, explains }];
	}),
);

export const piByName = extendRule("pi-by-name", ({ modules }, { id, fix }) => {
	const message = "It starts pi by name. That fails on Windows, and for users who have no pi on the PATH.";
	return modules.flatMap(({ file, patterns }) =>
		(patterns?.barePi ?? []).map((line) => ({ message, fix, file, line, explains: ({ rule }) => rule === id })),
	);
});

export const startBlocks = extendRule("start-blocks", ({ modules }, { id, fix }) => {
	const message = "It runs a synchronous command with no timeout at start-up. If that program waits, Pi freezes.";
	return modules.flatMap(({ file, patterns }) =>
		(patterns?.blockingStarts ?? []).map((line) => ({
			message,
			fix,
			file,
			line,
			explains: (seen) => seen.rule === id || (seen.rule === "start-slow" && seen.file === file && seen.line === line),
		})),
	);
});

/** Of the time that importing Pi takes. Where that is a second, this is the 200 ms that users notice. */
const SLOW_SHARE = 0.2;

/** The package's own start is measured with the explorer's counters and guards on, so it gets far more room. */
const SLOW_OWN_SHARE = 1.5;

function findSlowLoad({ inventory, modules }: Subject): Problem[] {
	const { file } = modules.find(({ isEntry }) => isEntry) ?? {};
	if (!file || (inventory?.startShare ?? 0) < SLOW_OWN_SHARE) return [];
	const files = modules.length > 1 ? `its ${modules.length} source files` : "it";
	const message = `Pi takes longer to load ${files} than to start itself, so users wait over twice as long at every start.`;
	const fix = "Publish a bundle, or import what only a tool or command needs with import(), when it is first used.";
	return [{ message, fix, file, line: 1, cause: "slow load" }];
}

function findSlowImports(subject: Subject): Problem[] {
	const costs = (subject.importCosts ?? []).toSorted((a, b) => b.share - a.share);
	const total = costs.reduce((sum, { share }) => sum + share, 0);
	const uses = importsAtStart(subject);
	const worst = costs
		.filter(({ share }) => share > total / 5)
		.flatMap(({ path }) => uses.find((use) => use.path === path) ?? []);
	const { file, line } = worst[0] ?? uses[0] ?? {};
	if (total < SLOW_SHARE || !file) return [];
	const most =
		worst.length > 0
			? ` Most of that goes to ${worst
					.map(({ specifier }) => specifier)
					.sort()
					.join(", ")}.`
			: "";
	const message = `The dependencies that it imports as it loads add more than a fifth to the time that Pi takes to start.${most}`;
	const fix = "Import what is large with import(), when a tool or command first needs it.";
	return [{ message, fix, file, line, cause: "slow imports" }];
}

export const startSlow = extendRule("start-slow", (subject) => {
	const ofImports = findSlowImports(subject);
	return ofImports.length > 0 ? ofImports : findSlowLoad(subject);
});
