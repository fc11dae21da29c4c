import { inspect } from "node:util";

/** A value as it would be written in a test, on one line and cut short. */
export function show(value: unknown): string {
	if (typeof value === "string") return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
	return inspect(value, { breakLength: Number.POSITIVE_INFINITY, depth: 2, maxStringLength: 80, maxArrayLength: 10 });
}

export function listOf(names: readonly string[]): string {
	return names.length > 0 ? names.join(", ") : "none";
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}
