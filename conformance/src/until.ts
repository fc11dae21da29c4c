import { setTimeout as sleep } from "node:timers/promises";

const LIMIT_MS = 60_000;

export async function until(what: string, holds: () => boolean): Promise<void> {
	const deadline = Date.now() + LIMIT_MS;
	while (!holds()) {
		if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
		await sleep(10);
	}
}
