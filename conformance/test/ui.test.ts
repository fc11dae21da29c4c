import { say, toolCall } from "@pi-testkit/harness";
import { expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { saved } from "./support.ts";

const extensions = [fixture("ui-probe")];
const DISMISSED = { select: "nothing", confirm: false, input: "nothing", editor: "nothing" };

test("every member of ctx.ui, with its dialogs answered", async () => {
	const given = { select: "b", confirm: true, input: "", editor: "two\nlines" };
	const answers = Object.entries(given).map(([kind, value]) => ({ kind, value }));
	const [{ members, results }] = saved(await agree({ extensions, answers, actions: [prompt("/ui")] }), "ui");
	expect(results).toMatchObject(given);
	expect(Object.keys(results).sort()).toEqual(members);
});

test("dialogs are dismissed", async () => {
	const answers = Object.keys(DISMISSED).map((kind) => ({ kind }));
	const real = await agree({ extensions, answers, actions: [prompt("/ui")] });
	expect(saved(real, "ui")[0].results).toMatchObject(DISMISSED);
});

test.each(["json", "print"])("every member of ctx.ui in %s mode", async (mode) => {
	const real = await agree({ mode, extensions, actions: [prompt("/ui")] });
	expect(saved(real, "ui")[0].results).toMatchObject(DISMISSED);
});

test("dialogs that nobody answers time out or are aborted", async () => {
	const answers = ["confirm", "select", "input"].map((kind) => ({ kind, hold: true }));
	const real = await agree({ extensions, answers, actions: [prompt("/unattended")] });
	expect(saved(real, "unattended")).toEqual([[false, null, null]]);
});

test("a dialog blocks a call, another cancels a new session, and the client keeps its status line", async () => {
	const real = await agree({
		extensions: [piExample("rpc-demo.ts"), fixture("controls")],
		answers: [
			{ kind: "select", value: "Block" },
			{ kind: "confirm", value: false },
			{ kind: "confirm", value: true },
		],
		actions: [prompt("Go", toolCall("bash", { command: "echo sudo" }), say("No.")), { do: "new" }, { do: "new" }],
	});
	expect(real.toolResults).toMatchObject([{ blocked: true }]);
	expect(real.screen.notifications).toContainEqual({ message: "Clear cancelled", type: "info" });
});

test("status and widgets outlast a reload", async () => {
	const real = await agree({
		extensions: [...extensions, fixture("controls")],
		answers: Object.keys(DISMISSED).map((kind) => ({ kind })),
		actions: [prompt("/ui"), { do: "reload" }],
	});
	expect(real.screen).toMatchObject({ status: { kept: "on" }, widgets: { kept: ["one", "two"] } });
});
