/**
 * A program that runs a scenario under a kit with one piece of its source replaced. The files stay as they are.
 * It reads `{ scenario, breakage }` from its input, and prints the transcript.
 */
import { registerHooks } from "node:module";
import { json } from "node:stream/consumers";
import type { Scenario } from "../scenario.ts";

export interface Breakage {
	/** Under packages/harness/src. */
	file: string;
	from: string;
	to: string;
}

const { scenario, breakage } = (await json(process.stdin)) as { scenario: Scenario; breakage: Breakage };
const target = new URL(breakage.file, import.meta.resolve("@pi-testkit/harness")).href;
let applied = false;

registerHooks({
	load(url, context, next) {
		const loaded = next(url, context);
		if (url !== target) return loaded;
		const source = String(loaded.source);
		applied = source.includes(breakage.from);
		return { ...loaded, source: source.replace(breakage.from, () => breakage.to) };
	},
});

await import("./isolate.ts");
const { runKit } = await import("./run.ts");
const transcript = await runKit(scenario, "disk");
if (!applied) throw new Error(`${breakage.file} no longer has ${JSON.stringify(breakage.from)}. Update the breakage.`);
process.stdout.write(JSON.stringify(transcript));
