import { setTimeout as sleep } from "node:timers/promises";
import { queryObjects } from "node:v8";
import { expect, test } from "vitest";
import { createFakePi } from "../src/index.ts";
import { loadHost } from "../src/internal.ts";

const ROUNDS = 5;

test("a disposed instance is freed, after programs and requests of each kind", async () => {
	async function work(api) {
		await api.exec("git", ["status"]);
		for (const host of ["answers", "refuses", "unscripted"]) {
			await fetch(`https://${host}.test`).then((response) => response.text(), String);
		}
	}
	async function live() {
		const pi = await createFakePi({
			extensions: [(api) => api.registerCommand("go", { handler: () => work(api) })],
			allowFaults: ["request-unscripted"],
			setup({ processes, http }) {
				processes.on("git", {});
				http.on("https://answers.test", { body: "Hello" });
				http.on("https://refuses.test", { refused: true });
			},
		});
		await pi.command("/go").finally(pi.dispose);
	}
	const { AgentSession } = (await loadHost()).pi;
	const before = queryObjects(AgentSession);

	for (let round = 0; round < ROUNDS; round++) await live();
	await sleep(10);

	// The process's own timers and pools may still know the first and the last.
	await expect.poll(() => queryObjects(AgentSession) - before, { timeout: 20_000 }).toBeLessThan(ROUNDS - 1);
});
