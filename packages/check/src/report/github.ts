import { resolve } from "node:path";
import { relativePath } from "../system/paths.ts";
import type { Finding, Report, Result } from "./schema.ts";
import { printable } from "./text.ts";
import { tally } from "./verdict.ts";

const asData = (text: string): string => printable(text).replaceAll("%", "%25");
const asProperty = (text: string): string => asData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function annotate({ target, folder, piVersion }: Result, finding: Finding, repository: string): string {
	const { rule, severity, message, fix, file, line } = finding;
	// A tarball's files are not in the repository.
	const place = folder === undefined ? {} : { file: relativePath(repository, resolve(folder, file)), line };
	const where = folder === undefined ? `${target}, ${file}${line ? `:${line}` : ""}: ` : "";
	const properties = Object.entries({ ...place, title: `${rule} (Pi ${piVersion})` })
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `${name}=${asProperty(String(value))}`);
	return `::${severity} ${properties.join(",")}::${asData(where + message)}%0AFix: ${asData(fix)}`;
}

/** @param repository The folder that GitHub counts an annotation's file from. */
export function formatGithub(report: Report, repository: string): string {
	const annotations = report.results.flatMap((result) =>
		result.findings.map((finding) => annotate(result, finding, repository)),
	);
	return [...annotations, tally(report)].join("\n");
}
