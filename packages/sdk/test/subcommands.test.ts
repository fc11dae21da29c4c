import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import { registerSubcommands } from "../src/subcommands.ts";
import { EXPLORING, findings } from "./support.ts";

function tags(pi: ExtensionAPI) {
	const ran = (word: string) => (ctx, args) => ctx.ui.notify(`ran ${word}(${args})`);
	registerSubcommands(pi, "tag", {
		description: "Manage tags",
		subcommands: {
			add: { description: "Add one", args: "<name>", complete: () => ["bug", "bugfix", "good one"], run: ran("add") },
			"list-all": { description: "List all", run: ran("list-all") },
			list: { description: "List some", args: "[filter]", run: ran("list") },
			drop: {
				description: "Drop them",
				complete: () => Promise.reject(new Error("Not now")),
				run: () => Promise.reject(new Error("They are \x1b[2Jlocked.")),
			},
		},
	});
}

const extensions = [tags];
const HELP = `Manage tags
/tag add <name>     Add one
/tag list-all       List all
/tag list [filter]  List some
/tag drop           Drop them`;

test("runs the word with the rest of the line, and answers anything else", async ({ createPi }) => {
	const pi = await createPi({ extensions });

	for (const [line, type, message] of [
		["  ADD   two  words ", "info", "ran add(two  words)"],
		["list", "info", "ran list()"],
		["", "info", HELP],
		["help", "info", HELP],
		["constructor", "warning", `/tag has no "constructor".\n${HELP}`],
		["add", "warning", "Usage: /tag add <name>"],
		["list-all now", "warning", "Usage: /tag list-all"],
		["drop", "warning", "They are locked."],
	]) {
		await pi.command(`/tag ${line}`);
		expect(pi.ui.notifications.at(-1), line).toEqual({ type, message });
	}
});

test("completes words and arguments, and offers nothing for a whole one", async ({ createPi }) => {
	const pi = await createPi({ extensions });

	for (const [typed, values] of Object.entries({
		"": ["add ", "list-all", "list", "drop"],
		L: ["list-all", "list"],
		list: [],
		add: ["add "],
		"add b": ["add bug", "add bugfix"],
		"add bug": [],
		"add good o": ["add good one"],
		"drop ": [],
	})) {
		const offered = await pi.completions(`/tag ${typed}`);
		expect(
			offered.map(({ value }) => value),
			typed,
		).toEqual(values);
	}
});

test("a whole word runs at the first Enter, also when a longer one starts with it", async ({ createPi }) => {
	const pi = await createPi({ extensions, terminal: true });

	await pi.terminal.type("/tag list\n/tag add bug\n");

	expect(pi.ui.notifications.map(({ message }) => message)).toEqual(["ran list()", "ran add(bug)"]);
});

test("with no UI, a refusal goes to stderr", async ({ createPi }) => {
	using stderr = vi.spyOn(console, "error").mockImplementation(() => {});
	const pi = await createPi({ extensions, mode: "print" });

	await pi.command("/tag add");

	expect(stderr).toHaveBeenCalledExactlyOnceWith("Usage: /tag add <name>");
});

test("a bug isn't shown as a refusal, so it fails a test", async ({ createPi }) => {
	const broken = (pi) =>
		registerSubcommands(pi, "broken", { description: "", subcommands: {}, run: (ctx) => ctx.cwd.a.b });
	const pi = await createPi({ extensions: [broken] });

	await expect(pi.command("/broken")).rejects.toMatchObject({ code: "handler-error" });
});

test("under exploration, a subcommand never runs without the argument that it needs", EXPLORING, async () => {
	const invariant = (pi) => expect(pi.ui.notifications.map(({ message }) => message)).not.toContain("ran add()");

	expect(await findings({ extensions, mode: "tui", invariant })).toEqual([]);
});
