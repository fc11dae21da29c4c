import type { FaultLog } from "../../core/fault-log.ts";
import type { ToolResultMessage } from "../../core/pi-types.ts";
import { textOf } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";

/** A tool that cuts its output at the limit adds a note, as Pi's own do: a short paragraph, or a line in brackets. */
const NOTE_BEFORE = /^(?:\[.{0,1000}\]\n+|(?:.{1,500}\n){1,5}\n)/;
const NOTES_AFTER = /(?:\n\n.{1,500}(?:\n.{1,500}){0,4}|\n.{0,20}\[.{0,1000}\]){1,3}\n?$/;

function withoutNotes(text: string): string {
	const notes = NOTES_AFTER.exec(text.slice(-3000))?.[0] ?? "";
	return text.slice(0, text.length - notes.length).replace(NOTE_BEFORE, "");
}

export function checkOutputSize({ pi }: Host, faults: FaultLog, result: ToolResultMessage, extension: string): void {
	if (!Array.isArray(result.content)) return;
	const text = textOf(result.content);
	const whole = pi.truncateHead(text);
	if (!whole.truncated || !pi.truncateHead(withoutNotes(text)).truncated) return;
	const passed =
		whole.totalBytes > whole.maxBytes
			? ({ size: whole.totalBytes, limit: whole.maxBytes, unit: "bytes" } as const)
			: ({ size: whole.totalLines, limit: whole.maxLines, unit: "lines" } as const);
	faults.report({ code: "output-too-large", tool: result.toolName, ...passed, extension });
}
