import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function median(values: readonly number[]): number {
	return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** The median time of `work` in milliseconds, after a fifth as many runs to warm up. */
export async function timeOf(runs: number, work: () => Promise<void>): Promise<number> {
	const times: number[] = [];
	for (let run = -Math.ceil(runs / 5); run < runs; run++) {
		const start = performance.now();
		await work();
		if (run >= 0) times.push(performance.now() - start);
	}
	return median(times);
}

/** The heap in use after a collection, in MB. */
export async function heap(): Promise<number> {
	for (let pass = 0; pass < 3; pass++) {
		await new Promise(setImmediate);
		(gc as NodeJS.GCFunction)();
	}
	return process.memoryUsage().heapUsed / 1e6;
}

/** The environment of a measured process: none of the developer's keys, settings or network. */
export function offline(home: string, more?: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
	return { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1", ...more };
}

/** Runs Node offline with a throw-away home, and gives its output and its wall time in milliseconds. */
export function runNode(
	args: string[],
	options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): { stdout: string; ms: number } {
	const home = mkdtempSync(join(tmpdir(), "pi-bench-"));
	try {
		const env = offline(home, options.env);
		const start = performance.now();
		const run = spawnSync(process.execPath, args, { cwd: options.cwd ?? home, env, encoding: "utf8", input: "" });
		const ms = performance.now() - start;
		if (run.status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${run.stdout}${run.stderr}`);
		return { stdout: run.stdout, ms };
	} finally {
		rmSync(home, { recursive: true });
	}
}

/** Runs one exported workload in a process of its own, so that Pi's side never runs on the kit's patched Node. */
export function workload<Result = number>(file: string, name: string, ...args: unknown[]): Result {
	const url = JSON.stringify(new URL(`workloads/${file}.ts`, import.meta.url));
	const code = `console.log(JSON.stringify(await (await import(${url})).${name}(...${JSON.stringify(args)})))`;
	return JSON.parse(runNode(["--expose-gc", "--input-type=module", "-e", code]).stdout);
}

/** Measures the sides in turn, so that a change in the machine's load hits all alike, and gives each one's median. */
export function sideBySide<Sides extends (() => number)[]>(
	rounds: number,
	...sides: Sides
): { [Index in keyof Sides]: number } {
	const results = Array.from({ length: rounds }, () => sides.map((side) => side()));
	return sides.map((_, index) => median(results.map((round) => round[index] as number))) as never;
}
