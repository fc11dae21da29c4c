import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Check } from "typebox/value";
import { expect, test } from "vitest";
import { ReportSchema } from "../src/index.ts";
import { formatGithub, formatGithubSummary, formatJson, formatPretty, passes } from "../src/internal.ts";

const finding = {
	rule: "skill-spec",
	severity: "warning",
	message: "It is 100% odd.",
	fix: "Even it.",
	file: "a,b/SKILL.md",
	line: 2,
};
const resources = {
	extensions: ["a.ts"],
	tools: ["look"],
	commands: ["go"],
	skills: ["db", "ci"],
	prompts: [],
	themes: [],
};
const reportOf = (changes = {}) => ({
	schemaVersion: 1,
	results: [
		{
			target: "pkg",
			folder: "pkg",
			piVersion: "1.10.0",
			probed: true,
			resources,
			tokens: { tools: 30, skills: 12, prompt: 5 },
			findings: [finding],
			...changes,
		},
	],
});

test("pretty groups by file, and ends with what the package gives and costs", () => {
	const report = reportOf({ findings: [finding, { ...finding, severity: "error", line: undefined }] });

	expect(formatPretty(report, { color: false }).split("\n")).toEqual([
		"pkg on Pi 1.10.0",
		"",
		"a,b/SKILL.md",
		"  warning skill-spec line 2",
		"    It is 100% odd.",
		"    Fix: Even it.",
		"  error skill-spec",
		"    It is 100% odd.",
		"    Fix: Even it.",
		"",
		"1 error, 1 warning.",
		"It gives Pi:",
		"  1 extension: a.ts",
		"  1 tool: look",
		"  1 command: /go",
		"  2 skills: db, ci",
		"It adds about 47 tokens to every request (tools 30, skills 12, prompt 5).",
	]);
	const colored = formatPretty(report, { color: true });
	expect(colored).toContain("\x1b[31merror");
	expect(stripVTControlCharacters(colored)).toBe(formatPretty(report, { color: false }));
});

test("a note is one line, a notice on GitHub, and fails no check", () => {
	const report = reportOf({ findings: [{ ...finding, severity: "note" }] });

	expect(formatPretty(report, { color: false })).toContain(
		"\n\nnote skill-spec a,b/SKILL.md:2: It is 100% odd.\n\nNo problems found, 1 note.\n",
	);
	expect(formatGithub(report, ".")).toMatch(/^::notice file=/);
	expect(passes(report, { strict: true })).toBe(true);
});

test("the schema takes a stored report that has no ids, and a rule that has gone", () => {
	expect(Check(ReportSchema, reportOf({ findings: [{ ...finding, rule: "long-gone" }] }))).toBe(true);
	expect(Check(ReportSchema, reportOf({ findings: [{ ...finding, rule: 1 }] }))).toBe(false);
});

test("pretty lists the other places of a repeated finding", () => {
	const places = [finding, { file: "b.ts", line: 7 }, { file: "c.ts" }];
	const report = reportOf({ findings: [{ ...finding, places }] });

	expect(formatPretty(report, { color: false })).toContain("odd.\n    Also at: b.ts:7, c.ts\n    Fix:");
});

test("an annotation's file counts from the repository, and a tarball's is only named", () => {
	expect(formatGithub(reportOf(), resolve(".."))).toBe(
		"::warning file=check/pkg/a%2Cb/SKILL.md,line=2,title=skill-spec (Pi 1.10.0)::check/pkg/a,b/SKILL.md:2: It is 100%25 odd. [skill-spec]%0AFix: Even it.\n0 errors, 1 warning",
	);
	expect(formatGithub(reportOf({ folder: undefined }), "/")).toMatch(
		/^::warning title=skill-spec \(Pi 1.10.0\)::pkg, a,b\/SKILL.md:2: It/,
	);
});

test("the log and the job's summary have every place of a repeated finding", () => {
	const lines = Array.from({ length: 30 }, (_, index) => index + 1);
	const places = [finding, ...lines.map((line) => ({ file: "b.ts", line }))];
	const report = reportOf({ findings: [{ ...finding, places }] });
	const listed = (file) => `Also at: ${lines.map((line) => `${file}:${line}`).join(", ")}`;

	expect(formatGithub(report, ".")).toContain(`[skill-spec]%0A${listed("pkg/b.ts")}%0AFix:`);
	expect(formatGithubSummary(report)).toContain(listed("b.ts"));
});

test("the job's summary has every finding as text, and stays within GitHub's size", () => {
	const many = (count, message) => reportOf({ findings: Array(count).fill({ ...finding, message }) });

	const summary = formatGithubSummary(many(30, "``` <img src=x>"));
	expect(summary).toBe(
		`### pi-testkit check: 0 errors, 30 warnings\n\n\`\`\`\`text\n${formatPretty(many(30, "``` <img src=x>"), { color: false })}\n\`\`\`\`\n`,
	);
	const cut = formatGithubSummary(many(2000, "語".repeat(500)));
	expect(Buffer.byteLength(cut)).toBeLessThan(2 ** 20);
	expect(cut).toMatch(/\n```\n\nThe rest is too long/);
});

test.for([
	"::error::x",
	"a\n::error::x",
	"a\r  ::stop-commands::x",
	"\x1b[2J\x9b2J",
	"a ##[error]x",
	"a\u2028b\u202e",
	"a%0A::error::x",
])("the package's text %j forges nothing in any format", (text) => {
	const findings = [{ ...finding, message: text, fix: text, file: text }];
	const report = reportOf({ target: text, findings, resources: { ...resources, skills: [text] } });
	const [pretty, json, github] = [
		formatPretty(report, { color: false }),
		formatJson(report),
		formatGithub(report, "."),
	];

	for (const output of [pretty, json, github])
		expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u2028\u202e]|##\[/u);
	for (const output of [pretty, json]) expect(output).not.toMatch(/^\s*::/m);
	expect(pretty.split("\n")).toHaveLength(formatPretty(reportOf(), { color: false }).split("\n").length);
	expect(github.match(/^::|%0A/gm)).toEqual(["::", "%0A"]);
	expect(JSON.parse(json)).toEqual(report);
});

test("warnings fail only a strict check", () => {
	const withError = reportOf({ findings: [{ ...finding, severity: "error" }] });
	const verdicts = [reportOf({ findings: [] }), reportOf(), withError].map((report) =>
		[false, true].map((strict) => passes(report, { strict })),
	);
	expect(verdicts.flat()).toEqual([true, true, true, false, false, false]);
});
