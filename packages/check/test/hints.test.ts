import { parseModule } from "@pi-testkit/harness/source";
import { expect, test } from "vitest";
import { findHints } from "../src/source/hints.ts";

test.for([
	['pi.registerCommand("go", { handler: (args) => args === "on" })', ["go on"]],
	[
		'const VERBS = { add() {}, "rm-all": drop }; pi.registerCommand("go", { handler: (a) => VERBS[a] })',
		["go add", "go rm-all"],
	],
	['const verbs = new Map([["up", 1]]); verbs.get(word); new Set(["down"]).has(word)', ["up", "down"]],
	[
		'notify("Usage: /notes add <text> | list, or /notes [clear|undo]")',
		["notes add", "notes list", "notes clear", "notes undo"],
	],
	['read("src/notes and more"); headers.get("accept"); typeof a === "string"', []],
])("the words in %s", ([code, words]) => {
	const found = findHints(parseModule(code, "index.ts")).words;
	expect(found.map(({ command, word }) => (command ? `${command} ${word}` : word))).toEqual(words);
});
