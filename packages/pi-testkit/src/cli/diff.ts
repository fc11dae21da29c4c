import type { DiffOptions } from "@pi-testkit/check/diff";
import { formatJson } from "@pi-testkit/check/text";
import type { Command } from "commander";
import { toNumber, toTimeLimit } from "./numbers.ts";
import { addToJobSummary, collect, type Format, formatOption, tellProgress, wantsColor } from "./output.ts";

async function diff(target: string, { format, ...options }: DiffOptions & { format: Format }): Promise<void> {
	const { diffPackage, differs, formatDiff, formatDiffGithub, formatDiffSummary } = await import(
		"@pi-testkit/check/diff"
	);
	const report = await diffPackage(target, { ...options, onProgress: format === "pretty" ? tellProgress : undefined });
	const formats = {
		pretty: () => formatDiff(report, { color: wantsColor() }),
		json: () => formatJson(report),
		github: () => formatDiffGithub(report, process.env.GITHUB_WORKSPACE ?? process.cwd()),
	};
	process.stdout.write(`${formats[format]()}\n`);
	if (format === "github") addToJobSummary(formatDiffSummary(report));
	process.exitCode = differs(report) ? 1 : 0;
}

export function addDiff(program: Command): void {
	program
		.command("diff")
		.summary("show what your change, or another Pi, does to a package's behaviour")
		.description(
			"Runs the same inputs on two versions of a package, or on two Pis, and shows what a user or the model would notice. It runs the package's code, and is no sandbox.",
		)
		.argument("[target]", "as for check", ".")
		.option(
			"--base <base>",
			"compare with this git ref, folder, .tgz or npm:name@version (default: the default branch, or the last commit when on it)",
		)
		.option(
			"--pi <version>",
			"twice: compare the first Pi with the second; once: the installed Pi with this one; with --base: run both on it",
			collect,
		)
		.addOption(formatOption())
		.option("--timeout <seconds>", "how long one step may block its process (default: 60)", toTimeLimit)
		.option("--seed <number>", "seed of the search (default: 1)", toNumber(Number.isSafeInteger, "a whole number"))
		.option("--write-tests <folder>", "write a vitest file for each difference, which pins the old behaviour")
		.option("--write-traces <folder>", "write a trace page for each difference")
		.addHelpText("after", "\nExit code: 0 no difference, 1 differences, 2 could not compare.")
		.action(diff);
}
