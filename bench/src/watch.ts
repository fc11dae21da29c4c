import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { median, offline } from "./measure.ts";
import { VITEST, withSuite } from "./suite.ts";

const RERUNS = 5;
/** How long the author takes over an edit. */
const PAUSE_MS = 2000;

async function timeReruns(folder: string, env: NodeJS.ProcessEnv): Promise<number> {
	const vitest = spawn(process.execPath, [VITEST, "--watch"], {
		cwd: folder,
		env: offline(folder, env),
		stdio: ["ignore", "pipe", "inherit"],
	});
	const closed = new Promise((resolve) => vitest.on("close", resolve));
	const times: number[] = [];
	let savedAt: number | undefined;
	try {
		for await (const line of createInterface(vitest.stdout)) {
			if (line.includes("Watching for file changes")) break;
			if (!line.includes("Waiting for file changes")) continue;
			if (savedAt && times.push(performance.now() - savedAt) === RERUNS) return median(times);
			await sleep(PAUSE_MS);
			savedAt = performance.now();
			appendFileSync(join(folder, "0.test.js"), "\n");
		}
		throw new Error("The tests failed in watch mode.");
	} finally {
		vitest.kill();
		vitest.stdout.resume();
		await closed;
	}
}

/** The wall time from saving a file of one test to vitest's verdict, with the kit's short cuts and without. */
export function timeWatch(): Promise<[number, number]> {
	return withSuite({ files: 1, tests: 1 }, async (folder) => [
		await timeReruns(folder, {}),
		await timeReruns(folder, { PI_TESTKIT_SHORT_CUTS: "0" }),
	]);
}
