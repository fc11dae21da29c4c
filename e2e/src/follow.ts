import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { applyDiff, type Block } from "@pi-testkit/doc-tests/steps";
import { expect } from "vitest";
import { run } from "./run.ts";
import { runInTerminal } from "./terminal.ts";

const CTRL_D = "\x04";

/** Runs lines of shell until one fails. Resolves to stdout and stderr together. */
export async function shell(cwd: string, lines: string, env?: NodeJS.ProcessEnv): Promise<string> {
	const script = lines.split("\n").map((line) => `{ ${line}\n}`);
	return (await run(cwd, ["sh", "-c", `exec 2>&1; ${script.join(" && ")}`], env)).stdout;
}

/** Without what differs between a page and a run: indentation, empty lines and the version of Pi. */
function comparable(output: string): string {
	return output
		.replace(/^\s+| +$/gm, "")
		.replace(/(?<=Pi )\d+\.\d+\.\d+/g, "")
		.trim();
}

/**
 * Does in `folder` what a reader does with these blocks: writes the files, makes the edits and runs the commands.
 * A `text` block must be part of what the last command printed. The tag `fails` marks a command that must exit with 1,
 * and `terminal` one that starts Pi, which is left once it shows the next block.
 */
export async function follow(folder: string, blocks: Block[], env?: NodeJS.ProcessEnv): Promise<void> {
	expect(blocks).not.toEqual([]);
	let output = "";
	for (const [index, block] of blocks.entries()) {
		const { language, tag, file, text } = block;
		if (language === "text") {
			expect(comparable(output)).toContain(comparable(text));
		} else if (language === "diff") {
			applyDiff(folder, block);
		} else if (file) {
			mkdirSync(dirname(join(folder, file)), { recursive: true });
			writeFileSync(join(folder, file), `${text}\n`);
		} else if (tag === "terminal") {
			const lastLine = blocks[index + 1]?.text.split("\n").at(-1)?.trim() ?? "";
			output = (await runInTerminal(folder, text, [[lastLine, CTRL_D]], env)).output;
		} else {
			output = await shell(folder, tag === "fails" ? `${text}; test $? = 1` : text, env);
		}
	}
}
