/** Shows that the comparison can fail: each test breaks one piece of the kit's real wiring. */
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { say, toolCall } from "@pi-testkit/harness";
import { beforeAll, expect, test } from "vitest";
import { runCommand } from "../src/command/run.ts";
import { fixture, piExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { compare } from "../src/transcript/compare.ts";
import { skillFile } from "./support.ts";

const write = (path: string) => toolCall("write", { path, content: "new" });

const scenario = {
	extensions: [piExample("protected-paths.ts"), ...["controls", "context-probe", "ui-probe"].map(fixture)],
	files: { ".pi/skills/near/SKILL.md": skillFile("near") },
	trusted: false,
	flags: { loud: true },
	answers: ["select", "confirm", "input", "editor"].map((kind) => ({ kind })),
	// A broken kit must get to the end, so that it is the comparison which finds it out.
	allowFaults: "all",
	actions: [
		prompt("/do-new Hello", say("Hi.")),
		prompt("/ui"),
		prompt("Write", write(".env"), write("a"), say("Done.")),
	],
};

/** What goes wrong, the part of the transcript that must show it, and the file, text and replacement that cause it. */
const BREAKAGES = [
	["session_shutdown never fires", "events", "host/headless.ts", "runtime.dispose()", "Promise.resolve()"],
	["ctx.newSession() does nothing", "files", "host/headless.ts", "runtime.newSession(options)", "({})"],
	["input has the wrong source", "events", "actions/runs.ts", '"rpc" : "interactive"', '"interactive" : "rpc"'],
	["flags are dropped", "entries", "extensions/flags.ts", "runtime.flagValues.set(name, value)", "void value"],
	["trust is ignored", "requests", "host/runtime.ts", "{ projectTrusted: trusted }", "{ projectTrusted: true }"],
	["requests keep system messages", "requests", "model/provider.ts", 'role !== "system"', "true"],
	["a block goes unrecorded", "toolResults", "actions/run-recorder.ts", "{ blocked: true }", "{}"],
	["a call of ctx.ui goes unrecorded", "ui", "ui/recorder.ts", "calls.push(call)", "void call"],
	["a status is never cleared", "screen", "ui/recorder.ts", "status.delete(key)", "void key"],
	["RPC mode has an editor", "entries", "ui/rpc-ui.ts", 'getEditorText: () => ""', 'getEditorText: () => "typed"'],
];

let real: Awaited<ReturnType<typeof runCommand>>;
beforeAll(async () => {
	real = await runCommand(scenario);
}, 180_000);

async function partsThatDiffer(breakage) {
	const program = fileURLToPath(new URL("../src/kit/broken.ts", import.meta.url));
	const running = promisify(execFile)(process.execPath, [program], { maxBuffer: Infinity });
	running.child.stdin.end(JSON.stringify({ scenario, breakage }));
	const kit = JSON.parse((await running).stdout);
	return [...new Set(compare(real, kit, scenario, "disk").map(({ path }) => path.split(".")[0]))];
}

test("with a harmless change, nothing differs", async () => {
	expect(await partsThatDiffer({ file: "start.ts", from: "import", to: "/* harmless */ import" })).toEqual([]);
});

test.each(BREAKAGES)("when %s, the %s differ", async (_what, part, file, from, to) => {
	expect(await partsThatDiffer({ file, from, to })).toContain(part);
});
