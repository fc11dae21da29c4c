/** The report of `diff`, for a terminal and for GitHub. */
import { resolve } from "node:path";
import picocolors from "picocolors";
import { annotation, asSummary } from "../report/github.ts";
import { formatPlace, formatSteps, listOf } from "../report/pretty.ts";
import type { Finding } from "../report/schema.ts";
import { counted, printable } from "../report/text.ts";
import { relativePath } from "../system/paths.ts";
import type { Contrast, Difference, DiffReport, DiffResult } from "./types.ts";

type Colors = ReturnType<typeof picocolors.createColors>;

/** The JSON has them all. */
const MAX = { more: 2, also: 4, entries: 10, entry: 240 };

const countOf = ({ differences, findings }: DiffResult): number =>
	differences.length + (findings?.came.length ?? 0) + (findings?.went.length ?? 0);

export const differs = ({ results }: DiffReport): boolean => results.some((result) => countOf(result) > 0);

function tally(results: readonly DiffResult[]): string {
	const count = results.reduce((sum, result) => sum + countOf(result), 0);
	return count === 0 ? "No differences" : counted(count, "difference");
}

function formatContrast({ before, after }: Contrast, { red, green, dim }: Colors): string[] {
	const linesOf = (text: string | null, sign: string, paint: Colors["red"]): string[] =>
		text ? text.split("\n").map((line) => paint(`${sign} ${printable(line)}`)) : [dim(`${sign} (nothing)`)];
	return [...linesOf(before, "-", red), ...linesOf(after, "+", green)].map((line) => `    ${line}`);
}

function formatDifference(difference: Difference, index: number, colors: Colors): string[] {
	const { what, when, file, line, more, also, test } = difference;
	const { bold, dim } = colors;
	const others = [...more.slice(MAX.more).map((one) => one.what), ...also];
	return [
		`${index + 1}. ${bold(printable(what))} ${printable(when)}${file ? dim(` (${printable(formatPlace({ file, line }))})`) : ""}`,
		...formatContrast(difference, colors),
		...more.slice(0, MAX.more).flatMap((one) => [`   ${bold(printable(one.what))}`, ...formatContrast(one, colors)]),
		...(others.length > 0 ? [`    ${dim("Also in:")} ${listOf(others, MAX.also)}`] : []),
		...formatSteps(difference, dim),
		...(test ? [`    ${dim("Test:")} ${printable(test)}`] : []),
		"",
	];
}

function formatFindings(title: string, findings: readonly Finding[] = [], { bold, dim }: Colors): string[] {
	const lines = findings.flatMap((one) => [
		`  ${one.severity} ${bold(one.rule)} ${dim(printable(formatPlace(one)))}`,
		`    ${printable(one.message)}`,
		`    ${dim("Fix:")} ${printable(one.fix)}`,
		...formatSteps(one, dim),
	]);
	return lines.length > 0 ? [title, ...lines, ""] : [];
}

function formatChangelog({ changelog = [] }: DiffResult, { dim }: Colors): string[] {
	const lines = changelog.slice(0, MAX.entries).map(({ version, section, text }) => {
		const short = text.length > MAX.entry ? `${text.slice(0, MAX.entry).toWellFormed()}…` : text;
		return `  ${dim(printable(`${version}, ${section}:`))} ${printable(short)}`;
	});
	const more = changelog.length > MAX.entries ? [`  --format json has ${changelog.length - MAX.entries} more.`] : [];
	return lines.length > 0 ? ["Pi's changelog, on what the package uses:", ...lines, ...more, ""] : [];
}

function formatReach({ changed, inputs, skipped }: DiffResult): string[] {
	if (skipped) return [printable(skipped)];
	const ran = `${counted(inputs, "input")} ran on both sides.`;
	if (!changed) return [ran];
	const { statements, covered, missed } = changed;
	if (statements === 0) return [`${ran} No statement has changed.`];
	return [
		`${ran} ${covered} of ${counted(statements, "changed statement")} ran.`,
		...(missed.length > 0 ? [`  Never ran: ${listOf(missed.map(formatPlace))}`] : []),
	];
}

function formatResult(result: DiffResult, colors: Colors): string {
	const { target, before, after, differences, findings } = result;
	const sides = after === target ? `against ${before}` : `from ${before} to ${after}`;
	return [
		`${colors.bold(printable(target))} ${colors.dim(printable(sides))}`,
		"",
		...differences.flatMap((one, index) => formatDifference(one, index, colors)),
		...formatFindings(`Found only on ${after}:`, findings?.came, colors),
		...formatFindings(`Found only on ${before}:`, findings?.went, colors),
		...formatChangelog(result, colors),
		colors.bold(`${tally([result])}${result.isCut ? ", and there may be more" : ""}.`),
		...formatReach(result),
	].join("\n");
}

export function formatDiff({ results }: DiffReport, { color }: { color: boolean }): string {
	const colors = picocolors.createColors(color);
	const total = results.length > 1 ? [colors.bold(`${tally(results)} in ${results.length} packages.`)] : [];
	return [...results.map((result) => formatResult(result, colors)), ...total].join("\n\n");
}

/** A notice at the changed line for each difference, and the whole report for the log. */
export function formatDiffGithub(report: DiffReport, repository: string): string {
	const plain = picocolors.createColors(false);
	const notices = report.results.flatMap(({ folder, differences }) =>
		differences.map((one) => {
			const file = one.file && folder ? relativePath(repository, resolve(folder, one.file)) : undefined;
			const properties = { file, line: file ? one.line : undefined, title: "pi-testkit diff" };
			const lines = formatContrast(one, plain).map((line) => line.trimStart());
			return annotation("notice", properties, [`${one.what} differs ${one.when}:`, ...lines]);
		}),
	);
	return [...notices, formatDiff(report, { color: false })].join("\n");
}

export function formatDiffSummary(report: DiffReport): string {
	return asSummary(`pi-testkit diff: ${tally(report.results)}`, formatDiff(report, { color: false }));
}
