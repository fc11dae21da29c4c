import { say, toolCall } from "@pi-testkit/harness";
import { expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { eventsOf, saved, userTexts } from "./support.ts";

test("dialogs, the editor, widgets and the status line", async () => {
	const real = await agree({
		mode: "tui",
		extensions: [fixture("screen")],
		answers: [{ kind: "select", value: "b" }, { kind: "confirm", value: true }, { kind: "input" }],
		actions: [{ ...prompt("/screen"), shows: "All is up" }],
	});
	expect(saved(real, "screen")).toMatchObject([{ mode: "tui", answers: ["b", true, null] }]);
	expect(real.shown).toContain("widget line 10.");
	expect(real.shown).not.toContain("widget line 11.");
});

test("a tool with renderers, a reload and a new session", async () => {
	const add = prompt("Add", toolCall("todo", { action: "add", text: "Milk" }), say("Added."));
	const real = await agree({
		mode: "tui",
		extensions: [piExample("todo.ts")],
		actions: [add, { do: "reload" }, { do: "new" }, prompt("Hello", say("Hi"))],
	});
	expect(eventsOf(real, "session_start").map(({ reason }) => reason)).toEqual(["startup", "reload", "new"]);
});

test("a line that starts with ! goes to the shell", async () => {
	const real = await agree({
		mode: "tui",
		programs: { "seq 41 42": { stdout: "41\n42\n" } },
		actions: [prompt("Hello", say("Hi")), { ...prompt("!seq 41 42"), shows: " 41\n 42\n\n─" }],
	});
	expect(eventsOf(real, "user_bash")).toMatchObject([{ command: "seq 41 42" }]);
	expect(real.requests).toHaveLength(1);
});

test("what the kit calls result-ignored does nothing in Pi", async () => {
	const real = await agree({
		extensions: [fixture("ignored"), fixture("controls")],
		files: { "a.txt": "in a", "b.txt": "in b" },
		allowFaults: ["result-ignored"],
		actions: [
			prompt("Read", toolCall("read", { path: "a.txt" }), say("Done.")),
			prompt("Again", say("No.")),
			{ do: "fork", message: 1 },
			prompt("Last", say("Yes.")),
		],
	});
	expect(real.toolResults).toMatchObject([{ blocked: false, text: "in a" }]);
	expect(userTexts(real.requests.at(-1))).toEqual(["Read", "Last"]);
});
