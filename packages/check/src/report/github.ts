import { resolve } from "node:path";
import { relativePath } from "../system/paths.ts";
import { formatAdoption, formatPlace, formatPretty } from "./pretty.ts";
import type { Finding, Report, Result } from "./schema.ts";
import { printable } from "./text.ts";
import { tally } from "./verdict.ts";

/** GitHub drops a step's summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

const asData = (text: string): string => printable(text).replaceAll("%", "%25");
const asProperty = (text: string): string => asData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

export function annotation(kind: string, properties: object, lines: readonly string[]): string {
	const given = Object.entries(properties).filter(([, value]) => value !== undefined);
	const named = given.map(([name, value]) => `${name}=${asProperty(String(value))}`);
	return `::${kind} ${named.join(",")}::${lines.map(asData).join("%0A")}`;
}

function annotate({ target, folder, piVersion }: Result, finding: Finding, repository: string): string {
	const { rule, severity, message, fix, line, places = [finding] } = finding;
	// A tarball's files are not in the repository.
	const isInRepository = folder !== undefined;
	const pathOf = (file: string): string => (isInRepository ? relativePath(repository, resolve(folder, file)) : file);
	const properties = {
		...(isInRepository && { file: pathOf(finding.file), line }),
		title: `${rule} (Pi ${piVersion})`,
	};
	// GitHub shows ten annotations of a kind. Of the others only the message is left, in the log.
	const [first, ...others] = places.map((place) => formatPlace({ ...place, file: pathOf(place.file) }));
	const lines = [
		`${isInRepository ? "" : `${target}, `}${first}: ${message} [${rule}]`,
		...(others.length > 0 ? [`Also at: ${others.join(", ")}`] : []),
		`Fix: ${fix}`,
	];
	return annotation(severity === "note" ? "notice" : severity, properties, lines);
}

/** @param repository The folder that GitHub counts an annotation's file from. */
export function formatGithub(report: Report, repository: string): string {
	const annotations = report.results.flatMap((result) =>
		result.findings.map((finding) => annotate(result, finding, repository)),
	);
	return [...annotations, ...report.results.flatMap(formatAdoption), tally(report)].join("\n");
}

export function formatGithubSummary(report: Report): string {
	return asSummary(`pi-testkit check: ${tally(report)}`, formatPretty(report, { color: false }));
}

/** A whole report as Markdown, for the job's summary. It is one code block, where a package's text is only text. */
export function asSummary(title: string, report: string): string {
	const whole = Buffer.from(report);
	const isCut = whole.length > MAX_SUMMARY_BYTES;
	const text = whole.toString("utf8", 0, isCut ? whole.lastIndexOf("\n", MAX_SUMMARY_BYTES) : undefined);
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
	const fence = "`".repeat(longestRun + 1);
	const note = isCut ? "\nThe rest is too long for a summary. The step's log has every finding.\n" : "";
	return `### ${title}\n\n${fence}text\n${text}\n${fence}\n${note}`;
}
