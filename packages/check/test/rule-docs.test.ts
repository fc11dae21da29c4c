import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { RULES } from "../src/rules/index.ts";

const INTRODUCTION = `# Rules

<!-- Made from the doc comments in packages/check/src/rules, by: pnpm --filter @pi-testkit/check test rule-docs -u -->

What [\`pi-testkit check\`](checker.md) finds. One cause gives one finding, under the most specific rule. Leave a rule out
with \`--ignore <rule>\`.`;

const HEADINGS_BY_FOLDER = {
	package: "## The package",
	code: "## Source code",
	resources: "## Skills, prompt templates and themes",
	tools: `## Tools

These judge the tools that the extensions register as they run, so \`--static\` leaves them out.`,
	behaviour: `## Behaviour

[The probe](checker.md#the-probe) finds these, so \`--static\` leaves them out, except for syntax errors.`,
	explored: `## Exploration

[The explorer](explorer.md) finds these, so \`--static\` and \`--explore 0\` leave them out.`,
	clashes: `## Clashes

These compare the package's extensions with each other, and the package with those given by \`--with\`. Under \`--static\`,
only skills and prompt templates are compared.`,
};

const DEFINITION = /^\/\*\*\n((?: \*.*\n)+) \*\/\nexport const \w+ = define\w*Rule\(/m;

const documented = globSync(join(import.meta.dirname, "../src/rules/*/*.ts").replaceAll("\\", "/")).flatMap((file) => {
	const comment = DEFINITION.exec(readFileSync(file, "utf8"))?.[1];
	if (!comment) return [];
	return { id: basename(file, ".ts"), folder: basename(dirname(file)), text: comment.replace(/^ \* ?/gm, "").trim() };
});

test("each rule is listed, in a file named for its id, with a doc comment that gives a fix", () => {
	const withFix = documented.filter(({ text }) => text.includes("\nFix: "));
	expect(withFix.map(({ id }) => id).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

test("docs/rules.md is made from the rules", async () => {
	const rules = RULES.map((rule) => ({ ...rule, ...documented.find(({ id }) => id === rule.id) }));
	const sections = [...Map.groupBy(rules, ({ folder }) => folder)].flatMap(([folder, members]) => [
		HEADINGS_BY_FOLDER[folder],
		...members.flatMap(({ id, severity, text }) => [
			`### ${id}`,
			`**${severity[0].toUpperCase() + severity.slice(1)}.** ${text.replace("\nFix: ", "\n\nFix: ")}`,
		]),
	]);
	await expect(`${[INTRODUCTION, ...sections].join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/rules.md");
});
