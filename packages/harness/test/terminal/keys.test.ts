import { expect, test } from "vitest";
import { inputOfKey } from "../../src/pi/terminal/keys.ts";
import { start } from "../support.ts";
import { host, lines, startWithCommand } from "./support.ts";

const NAMES = Object.values(host.tui.Key).filter((key) => typeof key === "string");

test("each of Pi's key names is sent as that key", () => {
	const wrong = [...NAMES, ..."az09"].filter((name) => !host.tui.matchesKey(inputOfKey(host, name), name));
	expect(wrong).toEqual([]);
});

test("each key that Pi binds by default can be pressed", () => {
	const bound = Object.values(
		host.internals.KeybindingsManager.create(import.meta.dirname).getEffectiveConfig(),
	).flat();
	expect(bound.length).toBeGreaterThan(50);
	expect(bound.filter((name) => !host.tui.matchesKey(inputOfKey(host, name), name))).toEqual([]);
});

test.each([
	["ctrl+m", "enter"],
	["ctrl+j", "enter"],
	["ctrl+i", "tab"],
	["ctrl+h", "backspace"],
	["ctrl+[", "escape"],
	["alt+b", "alt+left"],
	["shift+enter", "enter"],
])("%s is not taken for %s", (name, other) => {
	expect(host.tui.matchesKey(inputOfKey(host, name), other)).toBe(false);
});

test("a component gets what a terminal sends", async () => {
	const got = [];
	const pi = await startWithCommand(({ ui }) =>
		ui.custom(() => ({ ...lines("open"), handleInput: (data) => got.push(data) })),
	);
	await pi.terminal.type("/go\n");

	await pi.terminal.press("Q", "shift+q", "+", "é", "up", "ctrl+c", "shift+tab", "space");
	await pi.terminal.type("a\r\n👩‍💻");

	expect(got).toEqual(["Q", "Q", "+", "é", "\x1b[A", "\x03", "\x1b[Z", " ", "a", "\r", "👩‍💻"]);
});

test.each(["Down arrow", "ctrl-o", "cmd+k", "hello", "", "ctrl+", "constructor", ["up"], undefined])(
	"press refuses %j before it sends any key",
	async (name) => {
		const { terminal } = await start({ terminal: true });
		const before = terminal.text();
		await expect(terminal.press("x", name)).rejects.toThrow(/Pi has no key .*\nGive each key as an argument/);
		expect(terminal.text()).toBe(before);
	},
);

test("other bad arguments are named", async () => {
	const { terminal } = await start({ terminal: true });
	await expect(terminal.type(5)).rejects.toThrow("type() takes a string, not 5.");
	await expect(terminal.resize(0, 10)).rejects.toThrow("positive whole numbers, not { columns: 0, rows: 10 }");
	await expect(terminal.waitFor(undefined)).rejects.toThrow("a string or a RegExp, not undefined");
});

test("without the option, the terminal says so when it is used", async () => {
	const { terminal } = { ...(await start()) };
	expect(terminal.text).toThrow("createFakePi({ terminal: true })");
	await expect(terminal.press("enter")).rejects.toThrow("createFakePi({ terminal: true })");
});
