import { printValue } from "@pi-testkit/explore";
import picocolors from "picocolors";
import type { Finding, Report, Result } from "./schema.ts";
import { counted, printable } from "./text.ts";
import { tally } from "./verdict.ts";

type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_NAMES = 12;
const MAX_STEP = 160;
const MAX_GAPS = 3;
/** In statements. */
const MIN_GAP = 3;

export function listOf(names: readonly string[], most = MAX_NAMES): string {
	const more = names.length > most ? [`and ${names.length - most} more`] : [];
	return [...names.slice(0, most).map(printable), ...more].join(", ");
}

export function formatPlace({ file, line }: Pick<Finding, "file" | "line">): string {
	return line ? `${file}:${line}` : file;
}

export function formatSteps(
	{ conditions = {}, code, trace }: { conditions?: object; code?: readonly string[]; trace?: string },
	dim: Colors["dim"],
): string[] {
	if (!code) return [];
	const cut = (text: string): string =>
		printable(text.length > MAX_STEP ? `${text.slice(0, MAX_STEP).toWellFormed()}…` : text);
	const start = Object.keys(conditions).length > 0 ? `start Pi with ${cut(printValue(conditions))}` : "start Pi";
	return [
		`    ${dim("Steps:")} ${start}${code.length > 0 ? ", then" : "."}`,
		...code.map((line) => `      ${cut(line)}`),
		...(trace ? [`    ${dim("Trace:")} ${printable(trace)}`] : []),
	];
}

function formatCoverage({ coverage }: Result): string[] {
	if (!coverage?.statements) return [];
	const { statements, covered, files } = coverage;
	const gaps = files.flatMap((file) => file.gaps).filter((gap) => gap.statements >= MIN_GAP);
	const largest = gaps.sort((a, b) => b.statements - a.statements).slice(0, MAX_GAPS);
	const places = largest.map((gap) => `${printable(formatPlace(gap))} (${gap.statements})`);
	return [
		`  ${Math.floor((covered / statements) * 100)}% of its ${counted(statements, "statement")} ran.`,
		...(places.length > 0 ? [`  The largest parts that didn't: ${places.join(", ")}`] : []),
	];
}

function formatExercised(result: Result): string[] {
	const { exercised, tests = [] } = result;
	if (!exercised) return [];
	const { runs, steps, unreached, alwaysFailed } = exercised;
	const kinds = ["tools", "commands", "shortcuts", "events"] as const;
	const shares = kinds.flatMap((kind) => {
		const total = exercised[kind].length + unreached[kind].length;
		return total > 0 ? `${exercised[kind].length} of ${counted(total, kind.slice(0, -1))}` : [];
	});
	const missed = kinds.flatMap((kind) => unreached[kind].map((name) => (kind === "commands" ? `/${name}` : name)));
	return [
		`Explored in ${counted(runs, "run")} of ${counted(steps, "step")} in all${shares.length > 0 ? `: ${shares.join(", ")}` : ""}.`,
		...formatCoverage(result),
		...(missed.length > 0 ? [`  Never reached: ${listOf(missed)}`] : []),
		...(alwaysFailed.length > 0 ? [`  Failed at every call: ${listOf(alwaysFailed)}`] : []),
		...tests.map((path) => `  Test: ${printable(path)}`),
	];
}

function formatFile(file: string, findings: Finding[], { bold, dim, red, underline, yellow }: Colors): string[] {
	const lines = findings.flatMap(({ rule, severity, message, fix, line, places = [], ...shown }) => [
		`  ${(severity === "error" ? red : yellow)(severity)} ${bold(rule)}${line ? dim(` line ${line}`) : ""}`,
		`    ${printable(message)}`,
		...(places.length > 1 ? [`    ${dim("Also at:")} ${printable(places.slice(1).map(formatPlace).join(", "))}`] : []),
		`    ${dim("Fix:")} ${printable(fix)}`,
		...formatSteps(shown, dim),
	]);
	return [underline(printable(file)), ...lines, ""];
}

function formatNotes(notes: readonly Finding[], { dim }: Colors): string[] {
	const lines = notes.map(({ rule, message, places = [], ...place }) => {
		const more = places.length > 1 ? ` and ${places.length - 1} more` : "";
		return `${dim(`note ${rule} ${printable(formatPlace(place))}${more}:`)} ${printable(message)}`;
	});
	return lines.length > 0 ? [...lines, ""] : [];
}

/** What `--fix` changed, and what a baseline kept out of the report. */
export function formatAdoption({ fixed, baseline }: Result): string[] {
	return [
		...(fixed?.length === 0 ? ["Nothing could be fixed automatically."] : []),
		...(fixed ?? []).map(({ file, change }) => printable(`Fixed ${file}: ${change}`)),
		...(baseline ? [`The baseline accepts ${counted(baseline.accepted, "finding")}.`] : []),
		...(baseline?.gone
			? [`It also lists ${baseline.gone} that no longer occur. Run --write-baseline to drop them.`]
			: []),
	];
}

function formatGifts({ resources, tokens, probed }: Result, { dim }: Colors): string[] {
	const lines = Object.entries(resources)
		.filter(([, names]) => names.length > 0)
		.map(([kind, names]) => {
			const shown = names.map((name) => (/commands|prompts/.test(kind) ? `/${name}` : name));
			return `  ${counted(names.length, kind.slice(0, -1))}: ${listOf(shown)}`;
		});
	if (lines.length === 0) return ["It gives Pi nothing."];
	const { tools, skills, prompt = 0 } = tokens;
	const areToolsKnown = probed || resources.extensions.length === 0;
	const cost = areToolsKnown
		? `It adds about ${tools + skills + prompt} tokens to every request (tools ${tools}, skills ${skills}, prompt ${prompt}).`
		: `Its skills add about ${skills} tokens to every request. ${dim("Its extensions were not run, so tools and commands are unknown.")}`;
	return ["It gives Pi:", ...lines, cost];
}

function formatResult(result: Result, colors: Colors): string {
	const notes = result.findings.filter(({ severity }) => severity === "note");
	const problems = result.findings.filter(({ severity }) => severity !== "note");
	const byFile = Map.groupBy(problems, ({ file }) => file);
	return [
		`${colors.bold(printable(result.target))} ${colors.dim(`on Pi ${result.piVersion}`)}`,
		"",
		...[...byFile].flatMap(([file, findings]) => formatFile(file, findings, colors)),
		...formatNotes(notes, colors),
		colors.bold(`${tally({ schemaVersion: 1, results: [result] })}.`),
		...formatAdoption(result),
		...formatGifts(result, colors),
		...formatExercised(result),
	].join("\n");
}

export function formatPretty(report: Report, { color }: { color: boolean }): string {
	const colors = picocolors.createColors(color);
	const total = report.results.length > 1 ? [colors.bold(`${tally(report)} in ${report.results.length} checks.`)] : [];
	return [...report.results.map((result) => formatResult(result, colors)), ...total].join("\n\n");
}
