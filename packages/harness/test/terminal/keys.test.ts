import { describe, expect, test } from "vitest";
import { inputOfKey, inputOfPress } from "../../src/pi/terminal/keys.ts";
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

describe("under the Kitty protocol", () => {
	const terminal = { keyboard: "kitty" } as const;

	test("Pi takes each key for itself, and what follows for its release", () => {
		const names = [...NAMES, "ctrl+c", "shift+a", "shift+tab", "alt+up", "ctrl+shift+p", "shift+enter"];
		const isRight = (name) => {
			const [press, ...after] = inputOfPress(host, name, "kitty");
			return host.tui.matchesKey(press, name) && !host.tui.isKeyRelease(press) && after.every(host.tui.isKeyRelease);
		};
		// Pi knows the function keys, and the middle of the keypad, only by their classic codes.
		expect(names.filter((name) => !isRight(name) && !/^(f\d+|clear)$/.test(name))).toEqual([]);
	});

	test.each([
		["legacy", "raw bytes", true],
		["kitty", "raw bytes", false],
		["kitty", "matchesKey", true],
	])("%s: a panel that finds Escape by %s closes: %s", async (keyboard, how, closes) => {
		const isEscape = (input) => (how === "raw bytes" ? input === "\x1b" : host.tui.matchesKey(input, "escape"));
		const panel = (_tui, _theme, _keys, done) => ({
			...lines("The panel"),
			handleInput: (input) => isEscape(input) && done(),
		});
		const pi = await startWithCommand(({ ui }) => ui.custom(panel), { terminal: { keyboard } });
		await pi.terminal.type("/go\n");
		expect(pi.terminal.text()).toContain("The panel");
		await pi.terminal.press("escape");
		expect(pi.terminal.text().includes("The panel")).toBe(!closes);
	});

	test("a listener also gets releases, and the editor gets each character once", async () => {
		const seen = [];
		const pi = await startWithCommand(({ ui }) => void ui.onTerminalInput((input) => void seen.push(input)), {
			terminal,
		});
		await pi.command("/go");
		await pi.terminal.type("aB");
		await pi.terminal.press("left", "backspace");
		expect(seen).toEqual(["a", "\x1b[97;1:3u", "B", "\x1b[98;2:3u", "\x1b[D", "\x1b[1;1:3D", "\x7f"]);
		expect(pi.terminal.text()).toMatch(/^B$/m);
		expect(host.tui.isKittyProtocolActive()).toBe(false);
	});

	test("another keyboard is refused", async () => {
		await expect(start({ terminal: { keyboard: "vt52" } })).rejects.toThrow('"legacy" or "kitty"');
	});
});
