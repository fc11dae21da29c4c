import { say, toolCall } from "@pi-testkit/harness";
import { describe, expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample, piIsBefore } from "../src/paths.ts";
import { MODES, prompt } from "../src/scenario.ts";
import { eventsOf, saved, skillFile, userTexts } from "./support.ts";

const extensions = [piExample("todo.ts"), fixture("controls"), fixture("context-probe")];
const add = (text: string) => prompt(`Add ${text}`, toolCall("todo", { action: "add", text }), say("Added."));
const list = prompt("List", toolCall("todo", { action: "list" }), say("Listed."));
const lastTodos = ({ toolResults }) => toolResults.at(-1).details.todos.map(({ text }) => text);
const startReasons = (real) => eventsOf(real, "session_start").map(({ reason }) => reason);

describe.each(MODES)("in %s mode", (mode) => {
	test("a command reloads, and Pi finds a new skill", async () => {
		const addSkill = toolCall("write", { path: ".pi/skills/fresh/SKILL.md", content: skillFile("fresh") });
		const real = await agree({
			mode,
			extensions,
			flags: { colour: "red" },
			actions: [prompt("Add a skill", addSkill, say("Added.")), prompt("/do-reload"), list],
		});
		expect(startReasons(real)).toEqual(["startup", "reload"]);
		expect(real.requests[2].systemPrompt).toContain("All about fresh");
	});

	test("a command starts a new session, and a run in it", async () => {
		const real = await agree({ mode, extensions, actions: [add("milk"), prompt("/do-new Afresh", say("Yes.")), list] });
		expect(userTexts(real.requests.at(-1))).toEqual(["Afresh", "List"]);
	});
});

test.each([
	[{ do: "new" }, [], ["startup", "new"]],
	[{ do: "fork", message: 1 }, ["milk"], ["startup", "fork"]],
	[{ do: "navigate", message: 1 }, ["milk"], ["startup"]],
	[{ do: "reload" }, ["milk", "eggs"], ["startup", "reload"]],
	[{ do: "restart" }, ["milk", "eggs"], ["startup", "startup"]],
])("an extension's state follows %j", async (action, todos, reasons) => {
	const real = await agree({ extensions, actions: [add("milk"), add("eggs"), action, list] });
	expect(lastTodos(real)).toEqual(todos);
	expect(startReasons(real)).toEqual(reasons);
});

test("an earlier session is resumed", async () => {
	const real = await agree({ extensions, actions: [add("milk"), { do: "new" }, add("eggs"), { do: "resume" }, list] });
	expect(lastTodos(real)).toEqual(["milk"]);
});

test("an extension cancels a fork", async () => {
	const real = await agree({
		extensions: [piExample("confirm-destructive.ts"), fixture("controls")],
		answers: [{ kind: "select", value: "No, stay in current session" }],
		actions: [prompt("One", say("1")), { do: "fork", message: 0 }],
	});
	expect(startReasons(real)).toEqual(["startup"]);
});

// An older example sends its command to the model.
test.skipIf(piIsBefore("1.6.0"))("a tool asks for a reload, which comes after the run", async () => {
	const real = await agree({
		extensions: [piExample("reload-runtime.ts")],
		actions: [{ ...prompt("Reload", toolCall("reload_runtime")), until: "resources_discover" }],
	});
	expect(startReasons(real)).toEqual(["startup", "reload"]);
});

test("a session is compacted", async () => {
	const long = "Words. ".repeat(20);
	const real = await agree({
		settings: { compaction: { keepRecentTokens: 20 } },
		actions: [
			prompt("One", say("1")),
			prompt(long, say("2")),
			{ do: "compact", replies: [say("They said one.")] },
			prompt("Three", say("3")),
		],
	});
	expect(userTexts(real.requests.at(-1))).toEqual([expect.stringContaining("They said one."), long, "Three"]);
});

test("a session is named, and an entry labelled", async () => {
	const real = await agree({
		extensions: [piExample("session-name.ts"), piExample("bookmark.ts")],
		actions: [prompt("One", say("1")), prompt("/session-name Counting"), prompt("/bookmark here")],
	});
	expect(real.entries.slice(-2)).toMatchObject([{ name: "Counting" }, { label: "here" }]);
});

test("a tool asks Pi to quit, which it does after the run", async () => {
	const real = await agree({
		extensions: [piExample("shutdown-command.ts"), fixture("context-probe")],
		actions: [{ ...prompt("Finish", toolCall("finish_and_exit"), say("Bye.")), until: "session_shutdown" }],
	});
	expect(saved(real, "context").at(-1).idle).toBe(true);
});

// An older Pi quits without waiting for the command.
test.skipIf(piIsBefore("1.5.1"))("a command asks Pi to quit, which it does after the command", async () => {
	const real = await agree({ extensions, actions: [{ ...prompt("/do-quit"), until: "session_shutdown" }] });
	expect(saved(real, "last words")).toEqual(["Bye."]);
});

test("print mode pays no heed to a request to quit", async () => {
	const real = await agree({
		mode: "print",
		extensions: [piExample("shutdown-command.ts")],
		actions: [prompt("/quit"), prompt("Still there?", say("Yes."))],
	});
	expect(real.printed).toBe("Yes.");
});
