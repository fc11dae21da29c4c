import type { CheckOptions } from "@pi-testkit/check/internal";
import type { Command } from "commander";
import { toNumber, toTimeLimit } from "./numbers.ts";
import { addToJobSummary, collect, type Format, formatOption, tellProgress, wantsColor } from "./output.ts";

interface Flags extends CheckOptions {
	format: Format;
	strict?: boolean;
}

async function check(targets: string[], { format, strict = false, ...options }: Flags): Promise<void> {
	const { checkPackage, formatGithub, formatGithubSummary, formatJson, formatPretty, passes } = await import(
		"@pi-testkit/check/internal"
	);
	const onProgress = format === "pretty" ? tellProgress : undefined;
	const report = await checkPackage(targets.length > 0 ? targets : ".", { ...options, onProgress });
	const formats = {
		pretty: () => formatPretty(report, { color: wantsColor() }),
		json: () => formatJson(report),
		github: () => formatGithub(report, process.env.GITHUB_WORKSPACE ?? process.cwd()),
	};
	process.stdout.write(`${formats[format]()}\n`);
	if (format === "github") addToJobSummary(formatGithubSummary(report));
	process.exitCode = passes(report, { strict }) ? 0 : 1;
}

export function addCheck(program: Command): void {
	program
		.command("check")
		.summary("find what users of a Pi package would hit after pi install")
		.description(
			"Finds what users would hit after pi install. Without --static it runs the package's code, tools and commands, and is no sandbox.",
		)
		.argument(
			"[target...]",
			"a folder (default: .), a workspace's root, a .tgz, npm:name@version, a skill's folder or an extension's file",
		)
		.addOption(formatOption())
		.option("--static", "run none of the package's code")
		.option("--strict", "fail on warnings too")
		.option(
			"--pi <version>",
			"check against this version or tag of Pi, repeatable (default: the installed Pi)",
			collect,
		)
		.option("--with <target>", "load this package beside it and report clashes, repeatable", collect)
		.option("--ignore <rule>", "leave out this rule's findings, repeatable", collect)
		.option("--baseline <file>", "leave out the findings that this file accepts")
		.option("--write-baseline <file>", "accept today's errors and warnings, in this file")
		.option("--fix", "first mend what is mechanical: host packages, peers, old names and the keyword")
		.option("--timeout <seconds>", "how long one step of a package may block (default: 60)", toTimeLimit)
		.option(
			"--explore <seconds>",
			"search longer, by about this much; 0 runs none of its tools and commands",
			toNumber((value) => value >= 0, "a number of seconds from 0"),
		)
		.option("--seed <number>", "seed of the search (default: 1)", toNumber(Number.isSafeInteger, "a whole number"))
		.option("--write-tests <folder>", "write a vitest file for each finding that has steps")
		.option("--write-traces <folder>", "write a trace page for each finding that has steps")
		.addHelpText("after", "\nExit code: 0 no errors, 1 errors (or warnings with --strict), 2 could not check.")
		.action(check);
}
