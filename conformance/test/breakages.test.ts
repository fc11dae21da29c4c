/** Shows that the comparison can fail: each test breaks one thing between the kit and Pi, for the kit's run alone. */
import { patch } from "@pi-testkit/fs/internal";
import { say, toolCall } from "@pi-testkit/harness";
import { loadHost } from "@pi-testkit/harness/internal";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../src/command/run.ts";
import { runKit } from "../src/kit/run.ts";
import { fixture, piExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { compare } from "../src/transcript/compare.ts";
import { skillFile } from "./support.ts";

const write = (path: string) => toolCall("write", { path, content: "new" });

const scenario = {
	extensions: [piExample("protected-paths.ts"), ...["controls", "context-probe", "ui-probe"].map(fixture)],
	files: { ".pi/skills/near/SKILL.md": skillFile("near") },
	trusted: "never",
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

const host = await loadHost();
const { AgentSession, AgentSessionRuntime, ExtensionRunner, SettingsManager } = host.pi;

/** Changes the `ctx.ui` that the kit gives Pi. */
const withUi = (change) => [
	AgentSession.prototype,
	"bindExtensions",
	(real, [bindings]) => real({ ...bindings, uiContext: { ...bindings.uiContext, ...change(bindings.uiContext) } }),
];

/** What goes wrong, the part of the transcript that must show it, and the method and patch that cause it. */
const BREAKAGES = [
	["session_shutdown never fires", "events", AgentSessionRuntime.prototype, "dispose", async () => {}],
	["ctx.newSession() does nothing", "files", AgentSessionRuntime.prototype, "newSession", async () => ({})],
	[
		"input has the wrong source",
		"events",
		ExtensionRunner.prototype,
		"emitInput",
		(real, [text, images]) => real(text, images, "interactive"),
	],
	[
		"flags are dropped",
		"entries",
		AgentSession.prototype,
		"bindExtensions",
		(real, args, session) => {
			session.extensionRunner.setFlagValue("loud", false);
			return real(...args);
		},
	],
	[
		"trust is ignored",
		"requests",
		SettingsManager,
		"create",
		(real, [cwd, agentDir]) => real(cwd, agentDir, { projectTrusted: true }),
	],
	[
		"requests lose a message",
		"requests",
		ExtensionRunner.prototype,
		"emitContext",
		async (real, args) => (await real(...args)).slice(0, -1),
	],
	[
		"a block is passed over",
		"toolResults",
		ExtensionRunner.prototype,
		"emitToolCall",
		async (real, args) => void (await real(...args)),
	],
	["a call of ctx.ui goes unrecorded", "ui", ...withUi(() => ({ notify() {} }))],
	[
		"a status is never cleared",
		"screen",
		...withUi((ui) => ({ setStatus: (key, text) => text && ui.setStatus(key, text) })),
	],
	["RPC mode has an editor", "entries", ...withUi(() => ({ getEditorText: () => "typed" }))],
];

let real: Awaited<ReturnType<typeof runCommand>>;
beforeAll(async () => {
	real = (await runCommand(scenario)).transcript;
}, 180_000);

async function partsThatDiffer(owner, method, around) {
	onTestFinished(patch(owner, method, "breakage", around));
	const kit = await runKit(scenario, "disk");
	return [...new Set(compare(real, kit, scenario, "disk").map(({ path }) => path.split(".")[0]))];
}

test("with a harmless change, nothing differs", async () => {
	expect(await partsThatDiffer(...withUi(() => ({})))).toEqual([]);
});

test.each(BREAKAGES)("when %s, the %s differ", async (_what, part, owner, method, around) => {
	expect(await partsThatDiffer(owner, method, around)).toContain(part);
});
