import { createSupervised, project, type Supervised } from "@pi-testkit/harness/internal";
import { test as base, expect, type TestAPI } from "vitest";
import type { createFakePi, FakePi } from "../index.ts";
import { matchers } from "../matchers/index.ts";
import type { PiMatchers } from "../matchers/types.ts";
import { hangOf } from "./timed-out.ts";
import { saveTraces } from "./traces.ts";

declare module "vitest" {
	interface Matchers extends PiMatchers {}
}

expect.extend(matchers);

/** A call gets a little less time than its test, so that it can reject with the cause of a hang. */
const SHARE_OF_TIMEOUT = 0.9;

function printTrace(lines: string[]): void {
	if (lines.length > 0) console.error(`What happened in Pi:\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

/** vitest's `test`, with `createPi`: a `createFakePi` whose instances are disposed when the test ends. */
export const test: TestAPI<{ createPi: typeof createFakePi }> = base.extend<{ createPi: typeof createFakePi }>({
	async createPi({ task, signal }, use) {
		const starts: Promise<FakePi>[] = [];
		const supervised: Supervised[] = [];
		const timeout = task.timeout > 0 ? Math.ceil(task.timeout * SHARE_OF_TIMEOUT) : undefined;
		const supervisor = { defaults: { ...project.defaults, timeout }, onStart: supervised.push.bind(supervised) };
		await use((options = {}) => {
			starts.push(createSupervised(options, supervisor));
			return starts.at(-1) as Promise<FakePi>;
		});

		const hang = hangOf({ task, signal }, supervised);
		const failed = task.result?.state === "fail";
		const instances = (await Promise.allSettled(starts)).flatMap((start) => ("value" in start ? [start.value] : []));
		const happened = supervised.map((one) => one.history());
		async function report(failures: readonly Error[]): Promise<void> {
			if (failures.length > 0) happened.forEach(printTrace);
			await saveTraces(task, supervised, failures);
		}

		// What a failed or skipped test left over follows from its early end, and would bury it.
		const endedEarly = failed || task.result?.state === "skip";
		if (failed) await report([...(hang ? [hang] : []), ...((task.result?.errors ?? []) as Error[])]);
		const leftovers: Error[] = [];
		for (const pi of instances.toReversed()) await pi.dispose().catch((fault: Error) => leftovers.push(fault));
		if (!endedEarly) await report(leftovers);
		if (hang) throw hang;
		if (!endedEarly && leftovers.length > 0) throw leftovers[0];
	},
});
