import { join, relative } from "node:path";
import type { ExecResult } from "@pi-testkit/sdk";
import type { Formatter, Job } from "./formatter.ts";

/** The files that every Biome since 1.9 can format. */
export const BIOME_FILES = /\.([cm]?[jt]sx?|jsonc?|css|graphql|gql)$/;

interface Report {
	summary: { unchanged: number };
	diagnostics: { category?: string }[];
}

export const biome: Formatter = {
	name: "Biome",
	package: "@biomejs/biome",
	configFile: /^\.?biome\.jsonc?$/,
	async format(job) {
		// Biome doesn't apply all its ignore rules to piped text, so it first checks the file itself, without writing.
		const check = await run(job, [
			"--reporter=json",
			"--no-errors-on-unmatched",
			"--files-ignore-unknown=true",
			job.file,
		]);
		if (!check.stdout.trim()) throw new Error(gist(check));
		const { summary, diagnostics }: Report = JSON.parse(check.stdout);
		if (check.code === 0 && summary.unchanged > 0) return { kind: "formatted", text: job.text };
		if (check.code === 0) return { kind: (await isDisabled(job)) ? "disabled" : "skipped" };

		const text = job.text.replace(/^\ufeff/, "");
		const piped = await pipe(job, text);
		if (piped.code !== 0) {
			if (!diagnostics.some(({ category }) => category === "parse")) throw new Error(gist(piped));
			// For piped text, older versions don't say where the error is.
			return { kind: "syntax-error", message: gist(await run(job, [job.file])) };
		}
		// Older versions treat their output as a message for a terminal, and replace a byte order mark or a "✔".
		if (nonAscii(piped.stdout) !== nonAscii(text))
			throw new Error("it would replace non-ASCII characters. Update Biome.");
		return { kind: "formatted", text: (text === job.text ? "" : "\ufeff") + piped.stdout };
	},
	async keeps(job) {
		const text = job.text.replace(/^\ufeff/, "");
		const { code, stdout } = await pipe(job, text);
		return code === 0 && stdout === text;
	},
};

function nonAscii(text: string): string {
	return (text.match(/[^\s!-~]/gu) ?? []).sort().join("");
}

/** Biome accepts an empty text for a file that it ignores, and refuses it when its formatter is off. */
async function isDisabled(job: Job): Promise<boolean> {
	return BIOME_FILES.test(job.file) && (await pipe(job, "")).code !== 0;
}

function pipe(job: Job, text: string): Promise<ExecResult> {
	return run(job, [`--stdin-file-path=${relative(job.cwd, job.file)}`], text);
}

function run(job: Job, args: string[], input?: string): Promise<ExecResult> {
	return job.node([join(job.installed, "bin", "biome"), "format", ...args], input);
}

/** Biome says where and what in its first two lines. */
function gist({ code, stderr }: ExecResult): string {
	const lines = stderr.split("\n").map((line) => line.replace(/━+/, "").trim());
	return lines.filter(Boolean).slice(0, 2).join(" ") || `exit code ${code}`;
}
