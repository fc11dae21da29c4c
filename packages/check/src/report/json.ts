import type { Report } from "./schema.ts";
import { printable } from "./text.ts";

export function formatJson(report: Report): string {
	return JSON.stringify(report, null, 2).split("\n").map(printable).join("\n");
}
