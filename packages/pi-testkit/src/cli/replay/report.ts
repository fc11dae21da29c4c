import { basename } from "node:path";
import { counted, printable } from "@pi-testkit/check/text";
import type { FaultCode, Replay } from "@pi-testkit/harness";
import type { TraceFinding } from "@pi-testkit/harness/internal";

export interface ReplayReport extends Replay {
	readonly schemaVersion: 1;
	readonly faults: readonly { code: FaultCode; message: string }[];
}

export function verdictOf({ differences, faults, unknown }: ReplayReport): string {
	return `${counted(differences.length, "difference")}, ${counted(faults.length, "fault")}, ${unknown.length} unknown`;
}

/** The report for the trace page. `places` are those of its faults. */
export function findingsOf(
	file: string,
	{ differences, faults, unknown }: ReplayReport,
	places: readonly (Pick<TraceFinding, "file" | "line"> | undefined)[],
): TraceFinding[] {
	const at = (line: number, message: string): string => `${message}\nAt line ${line} of ${basename(file)}.`;
	return [
		...differences.map(({ kind, line, message, recorded, replayed }) => ({
			rule: kind,
			message: at(line, message),
			sides: { note: "− recorded, + replayed", before: recorded, after: replayed },
		})),
		...faults.map(({ code, message }, index) => ({ rule: code, message, ...places[index] })),
		...unknown.map(({ line, message }) => ({ rule: "unknown", message: at(line, message), severity: "note" as const })),
	];
}

export function formatReplay(file: string, report: ReplayReport): string {
	const { differences, faults, unknown } = report;
	const item = (label: string, message: string): string => [label, ...message.split("\n")].map(printable).join("\n  ");
	return [
		...differences.map(({ kind, line, message }) => item(`${file}:${line} ${kind}`, message)),
		...faults.map(({ code, message }) => item(`fault ${code}`, message)),
		...unknown.map(({ line, message }) => item(`${file}:${line} unknown`, message)),
		verdictOf(report),
	].join("\n\n");
}
