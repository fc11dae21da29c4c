import { describe, expect, onTestFinished, test, vi } from "vitest";
import { start } from "./support.ts";

const component = (lines, more = {}) => ({ render: () => lines, invalidate() {}, ...more });

describe("dialogs", () => {
	test.each([
		["confirm", true, (ui) => ui.confirm("Sure?", ""), false],
		["select", "b", (ui) => ui.select("Pick", ["a", "b"]), undefined],
		["input", "", (ui) => ui.input("Name"), undefined],
		["editor", "two\nlines", (ui) => ui.editor("Edit"), undefined],
		["custom", { id: 1 }, (ui) => ui.custom(() => component(["Pick"])), undefined],
	])("%s takes an answer, and undefined dismisses it", async (kind, value, open, dismissed) => {
		const { ui, ctx } = await start();
		ui.answer(kind, value);
		ui.answer(kind, undefined);
		expect([await open(ctx.ui), await open(ctx.ui)]).toEqual([value, dismissed]);
		expect(ui.calls).toMatchObject([{ method: kind, result: value }, { method: kind }]);
	});

	test("answers are matched by title, and without colours", async () => {
		const { ui, ctx } = await start();
		const red = ctx.ui.theme.fg("error", "Red");
		ui.answer("select", "Red", { title: /^second$/gi });
		ui.answer("select", "Blue", { title: "irs" });
		expect(await ctx.ui.select("First", [red, "Blue"])).toBe("Blue");
		expect(await ctx.ui.select(ctx.ui.theme.bold("Second"), [red, "Blue"])).toBe(red);
	});

	test("a held dialog ends by its timeout or its signal", async () => {
		const { ui, ctx } = await start();
		vi.useFakeTimers();
		onTestFinished(() => vi.useRealTimers());
		ui.hold("confirm");
		ui.hold("input");
		const closed = vi.fn();
		const controller = new AbortController();
		ctx.ui.confirm("Sure?", "", { timeout: 5000 }).then(closed);
		const name = ctx.ui.input("Name", "", { signal: controller.signal });
		await vi.advanceTimersByTimeAsync(4999);
		expect(closed).not.toHaveBeenCalled();
		await vi.advanceTimersByTimeAsync(1);
		expect(closed).toHaveBeenCalledWith(false);
		controller.abort();
		expect(await name).toBeUndefined();
	});

	test.each(["editor", "custom"])("dispose dismisses a held %s", async (kind) => {
		const { ui, ctx, dispose } = await start();
		ui.hold(kind);
		const open = ctx.ui[kind](kind === "editor" ? "Edit" : () => component([]));
		await dispose();
		expect(await open).toBeUndefined();
	});

	test("a custom dialog is built, drawn and disposed, although its answer was queued", async () => {
		const { ui, ctx } = await start();
		const built = component([], { render: vi.fn(() => []), dispose: vi.fn() });
		ui.answer("custom", 1);
		await ctx.ui.custom(() => built, { overlay: true });
		expect(built.render).toHaveBeenCalledWith(80);
		expect(built.dispose).toHaveBeenCalledOnce();
	});

	test("a held custom dialog can close itself, as a loader does", async () => {
		const { ui, ctx } = await start();
		ui.hold("custom");
		const result = ctx.ui.custom((_tui, _theme, _keys, done) => {
			setTimeout(done, 5, "loaded");
			return component([]);
		});
		expect(await result).toBe("loaded");
	});

	test("an answer of the wrong type or kind is refused at once", async () => {
		const { ui } = await start();
		expect(() => ui.answer("confirm", "yes")).toThrow(
			'The answer to confirm is a boolean, or undefined to dismiss it, not "yes".',
		);
		expect(() => ui.answer("prompt", "")).toThrow("Kinds: confirm, select, input, editor, custom.");
	});
});

test("notifications, status and widgets have no colours, and calls keep them", async () => {
	const { ui, ctx } = await start();
	const accent = (text) => ctx.ui.theme.fg("accent", text);
	let count = 0;
	ctx.ui.notify(accent("Hi"), "warning");
	ctx.ui.setStatus("kept", accent("on"));
	ctx.ui.setStatus("cleared", "on");
	ctx.ui.setStatus("cleared", undefined);
	ctx.ui.setWidget("lines", [accent("one")]);
	ctx.ui.setWidget("live", () => component([], { render: (width) => [accent(`${count} of ${width}`)] }));
	count = 2;
	expect(ui.notifications).toEqual([{ message: "Hi", type: "warning" }]);
	expect(ui.status).toEqual({ kept: "on" });
	expect(ui.widgets).toEqual({ lines: ["one"], live: ["2 of 80"] });
	expect(ui.calls[0]).toEqual({ method: "notify", args: [expect.stringContaining("\u001b["), "warning"] });
});

test("a footer gets the statuses, and is disposed with its session", async () => {
	const { ctx, ui, session } = await start();
	const dispose = vi.fn();
	let statuses = new Map();
	ctx.ui.setStatus("before", "1");
	ctx.ui.setFooter((_tui, _theme, data) => {
		statuses = data.getExtensionStatuses();
		return component([], { dispose });
	});
	ctx.ui.setStatus("after", "2");
	expect([...statuses.keys()]).toEqual(["before", "after"]);
	await session.new();
	expect(dispose).toHaveBeenCalledOnce();
	expect(ui.status).toEqual({});
});

describe("modes", () => {
	test.each([
		["tui", true, "interactive"],
		["rpc", true, "rpc"],
		["json", false, "interactive"],
		["print", false, "interactive"],
	])("%s has hasUI %s and input from %s", async (mode, hasUI, source) => {
		const pi = await start({ mode, extensions: [(api) => api.on("input", () => ({ action: "handled" }))] });
		await pi.prompt("Hi");
		expect(pi.ctx).toMatchObject({ mode, hasUI });
		expect(pi.eventLog.at(-1)).toMatchObject({ type: "input", source });
	});

	test.each(["json", "print"])("%s gives Pi's own defaults, and shows nothing", async (mode) => {
		const { ctx, ui } = await start({ mode });
		ctx.ui.notify("Unseen");
		expect([await ctx.ui.confirm("Sure?", ""), await ctx.ui.select("Pick", ["a"])]).toEqual([false, undefined]);
		expect(ui.notifications).toEqual([]);
	});

	test("rpc builds no component", async () => {
		const { ctx, ui } = await start({ mode: "rpc" });
		const factory = vi.fn();
		ctx.ui.setWidget("live", factory);
		expect(await ctx.ui.custom(factory)).toBeUndefined();
		expect(factory).not.toHaveBeenCalled();
		expect(ui.widgets).toEqual({});
	});
});

describe("components", () => {
	test("a widget that is up only during a run is drawn", async () => {
		const pi = await start();
		const wide = () => ({ render: (width) => ["x".repeat(width + 1)] });
		pi.api.on("agent_start", (_event, ctx) => ctx.ui.setWidget("busy", wide));
		pi.api.on("agent_end", (_event, ctx) => ctx.ui.setWidget("busy", undefined));
		await expect(pi.callTool("read", { path: "a" })).rejects.toMatchObject({ code: "line-too-wide" });
	});

	describe.each([false, true])("with terminal: %s", (terminal) => {
		test("a widget can't be a string", async () => {
			const pi = await start({ terminal });
			expect(() => pi.ctx.ui.setWidget("note", "text")).toThrow("not a function");
		});

		test("a dialog gives its result although its dispose throws", async () => {
			const pi = await start({ terminal });
			pi.ui.answer("custom", "picked");
			const dispose = vi.fn(() => expect.fail("Boom"));
			expect(await pi.ctx.ui.custom(() => component([], { dispose }))).toBe("picked");
			await pi.dispose();
			expect(dispose).toHaveBeenCalledOnce();
		});
	});

	test("a Markdown transformer that throws is a fault", async () => {
		const broken = (api) => api.registerMarkdownTransformer(() => expect.fail("Boom"));
		const pi = await start({ terminal: true, extensions: [broken] });
		await expect(pi.callTool("read", { path: "a" })).rejects.toMatchObject({ code: "renderer-failed" });
	});
});

test("dispose ends an extension that asks until it gets an answer", async () => {
	const pi = await start({ terminal: true });
	let asked = 0;
	pi.api.registerCommand("name", {
		async handler(_args, ctx) {
			while (++asked < 1000 && !(await ctx.ui.input("Name?")));
		},
	});
	await pi.terminal.type("/name\n");
	await pi.dispose();
	expect(asked).toBeLessThan(1000);
});
