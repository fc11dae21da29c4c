import type { Finding, Report } from "./schema.ts";
import { counted } from "./text.ts";

function countOf({ results }: Report, severity: Finding["severity"]): number {
	return results.flatMap(({ findings }) => findings).filter((finding) => finding.severity === severity).length;
}

export function passes(report: Report, { strict }: { strict: boolean }): boolean {
	return countOf(report, "error") === 0 && !(strict && countOf(report, "warning") > 0);
}

/** Such as `1 error, 2 warnings, 1 note`. */
export function tally(report: Report): string {
	const [errors, warnings, notes] = [countOf(report, "error"), countOf(report, "warning"), countOf(report, "note")];
	const problems =
		errors + warnings === 0 ? "No problems found" : `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
	return notes > 0 ? `${problems}, ${counted(notes, "note")}` : problems;
}
