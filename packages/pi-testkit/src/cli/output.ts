/** What `check` and `diff` share in their options and their printing. */
import { appendFileSync } from "node:fs";
import { printable } from "@pi-testkit/check/text";
import { Option } from "commander";

const FORMATS = ["pretty", "json", "github"] as const;
export type Format = (typeof FORMATS)[number];

export const formatOption = (): Option =>
	new Option("--format <format>", "how to print the report").choices(FORMATS).default("pretty");

export const tellProgress = (message: string): void => void process.stderr.write(`${printable(message)}…\n`);

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function wantsColor(): boolean {
	const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
	if (NO_COLOR) return false;
	return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}

/** A summary that can't be written doesn't change the verdict: the log has every finding. */
export function addToJobSummary(markdown: string): void {
	const file = process.env.GITHUB_STEP_SUMMARY;
	try {
		if (file) appendFileSync(file, markdown);
	} catch (error) {
		const { code } = error as NodeJS.ErrnoException;
		process.stderr.write(`pi-testkit: Could not write the job's summary to GITHUB_STEP_SUMMARY (${code}).\n`);
	}
}
