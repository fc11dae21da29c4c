import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { RULES as EXPLORED } from "@pi-testkit/explore";
import { expect, test } from "vitest";
import { RULES } from "../src/rules/index.ts";

const INTRODUCTION = `# Rules

<!-- Made from the doc comments in packages/{check,explore}/src/rules, by: pnpm --filter @pi-testkit/check test rule-docs -u -->

What [\`pi-testkit check\`](checker.md) finds. One cause gives one finding, under the most specific rule. Leave a rule out
with \`--ignore <rule>\`.`;

/** By the checker's folder, or the explorer's file. */
const HEADINGS = {
	package: "## The package",
	code: "## Source code",
	resources: "## Skills, prompt templates and themes",
	tools: `## Tools

These judge the tools that the extensions register as they run, so \`--static\` leaves them out.`,
	clashes: `## Clashes

These compare the package's extensions with Pi, with each other, and with the packages given by \`--with\`. Under
\`--static\`, only skills and prompt templates are compared.`,
	crashes: `## Crashes

From here on, [the explorer](explorer.md) finds them. \`--static\` leaves them out, but for what the source shows of
\`load-failed\`, \`pi-by-name\` and \`start-blocks\`.`,
	lacks: "## What a machine may lack",
	contract: "## Pi's API",
	drawing: "## The screen",
	logins: "## Its own requests to the model",
	results: "## Tools' results",
	requests: "## What the model is sent",
	lifetime: "## Start-up, Escape and shutdown",
	neighbours: "## Other extensions",
	state: "## State",
	files: "## Files",
};

const DEFINITION = /^\/\*\*\n((?: \*.*\n)+) \*\/\nexport const \w+ = defineRule\(\{\s+id: "(.+?)"/gm;

function documentedIn(pattern, sectionOf) {
	return globSync(join(import.meta.dirname, pattern).replaceAll("\\", "/")).flatMap((file) =>
		Array.from(readFileSync(file, "utf8").matchAll(DEFINITION), ([, comment, id]) => ({
			id,
			section: sectionOf(file),
			text: comment.replace(/^ \* ?/gm, "").trim(),
		})),
	);
}

const documented = [
	...documentedIn("../src/rules/*/*.ts", (file) => basename(dirname(file))),
	...documentedIn("../../explore/src/rules/*.ts", (file) => basename(file, ".ts")),
];
const ALL = [...RULES, ...EXPLORED];

test("each rule is listed, with a doc comment that gives a fix", () => {
	const withFix = documented.filter(({ text }) => text.includes("\nFix: "));
	expect(withFix.map(({ id }) => id).sort()).toEqual(ALL.map(({ id }) => id).sort());
});

test("docs/rules.md is made from the rules", async () => {
	const rules = ALL.map((rule) => ({ ...rule, ...documented.find(({ id }) => id === rule.id) }));
	const sections = [...Map.groupBy(rules, ({ section }) => section)].flatMap(([section, members]) => [
		HEADINGS[section],
		...members.flatMap(({ id, severity, text }) => [
			`### ${id}`,
			`**${severity[0].toUpperCase() + severity.slice(1)}.** ${text.replace("\nFix: ", "\n\nFix: ")}`,
		]),
	]);
	await expect(`${[INTRODUCTION, ...sections].join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/rules.md");
});
