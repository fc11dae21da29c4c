import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";

/** A process that has ended stays in the list, with the state Z, until its parent asks how. */
const isRunning = (pid: number) =>
	existsSync(`/proc/${pid}`) && !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");

test("a test that is killed in an endless loop leaves no program and no folder", async () => {
	needs("Linux");
	const child = spawn(process.execPath, [join(import.meta.dirname, "fixtures/interrupted.ts")]);
	onTestFinished(() => void child.kill("SIGKILL"));
	const { pids, folders } = JSON.parse((await once(child.stdout, "data"))[0]);
	const left = () => [...pids.filter(isRunning), ...folders.filter(existsSync)];
	expect(left()).toHaveLength(4);

	child.kill("SIGKILL");

	await expect.poll(left, { timeout: 10_000 }).toEqual([]);
});
