import { counted, printable } from "@pi-testkit/check/text";
import type { FaultCode, Replay } from "@pi-testkit/harness";

export interface ReplayReport extends Replay {
	readonly schemaVersion: 1;
	readonly faults: readonly { code: FaultCode; message: string }[];
}

export function formatReplay(file: string, { differences, faults, unknown }: ReplayReport): string {
	const item = (label: string, message: string): string => [label, ...message.split("\n")].map(printable).join("\n  ");
	return [
		...differences.map(({ kind, line, message }) => item(`${file}:${line} ${kind}`, message)),
		...faults.map(({ code, message }) => item(`fault ${code}`, message)),
		...unknown.map(({ line, message }) => item(`${file}:${line} unknown`, message)),
		`${counted(differences.length, "difference")}, ${counted(faults.length, "fault")}, ${unknown.length} unknown`,
	].join("\n\n");
}
