import { describe, expect, test, vi } from "vitest";
import { say } from "../../src/index.ts";
import { faultOf, piExample, start } from "../support.ts";
import { lines, startWithCommand } from "../terminal/support.ts";

/** Keeps its lines until it is invalidated, whatever the width, and asks the terminal too. */
function ruler(tui) {
	let kept: string[] | undefined;
	return {
		render: (width) => (kept ??= [`\x1b[1m${width} of ${tui.terminal.columns}\x1b[0m  `]),
		invalidate: () => (kept = undefined),
		...{ getText: () => "", setText() {}, handleInput() {} },
	};
}

const PLACES = {
	widget: [(ui, factory) => ui.setWidget("w", factory), (render, options) => render.widget("w", options)],
	header: [(ui, factory) => ui.setHeader(factory), (render, options) => render.header(options)],
	footer: [(ui, factory) => ui.setFooter(factory), (render, options) => render.footer(options)],
	editor: [(ui, factory) => ui.setEditorComponent(factory), (render, options) => render.editor(options)],
};

describe.each([false, true])("with terminal: %s", (terminal) => {
	test.each(Object.entries(PLACES))("the %s is drawn alone, at a width, while it is up", async (name, [put, draw]) => {
		const { ctx, render, prompt, session } = await start({ terminal });
		put(ctx.ui, ruler);
		await prompt("Hello", [say("Hi")]);
		expect(await draw(render, { width: 30 })).toEqual(["30 of 30"]);
		expect(await draw(render)).toEqual(["80 of 80"]);
		expect((await faultOf(draw(render, { width: 5 }))).message).toMatch(RegExp(`^The ${name}.* where there are 5`));

		put(ctx.ui, undefined);
		expect((await faultOf(draw(render))).code).toBe("not-found");
		put(ctx.ui, ruler);
		await session.new();
		expect((await faultOf(draw(render))).code).toBe("not-found");
	});

	test("a widget that is a list is padded, wrapped and cut as Pi does", async () => {
		const { ctx, render } = await start({ terminal });
		ctx.ui.setWidget("todo", ["one two three", ctx.cwd]);
		ctx.ui.setWidget("long", Array(11).fill("line"));
		expect((await render.widget("todo", { width: 10 })).slice(0, 2)).toEqual([" one two", " three"]);
		expect((await render.widget("todo")).at(-1)).toBe(" ~/work/project");
		expect((await render.widget("long")).at(-1)).toBe(" ... (widget truncated)");
		expect((await faultOf(render.widget("tood"))).message).toBe('There is no widget "tood".\nWidgets: todo, long.');
	});

	test.each([
		["custom", (ui) => ui.custom(ruler), "80 of 80"],
		["custom", (ui) => ui.custom(ruler, { overlay: true, overlayOptions: { width: 20 } }), "20 of 80"],
		["select", (ui) => ui.select("Where?", ["here", "there"]), " → here"],
		["confirm", (ui) => ui.confirm("Sure?", "It deletes all."), " It deletes all."],
	])("a held %s dialog is drawn", async (kind, open, line) => {
		const pi = await startWithCommand(({ ui }) => open(ui), { terminal });
		pi.ui.hold(kind);
		const command = pi.command("/go");
		const drawn = await pi.render.dialog();
		expect(drawn).toContain(line);
		expect(drawn.join("\n")).not.toContain("~/work/project");
		await Promise.all([pi.dispose(), command]);
	});
});

test("a dialog follows the keys, and the screen is none the worse for its snapshot", async () => {
	const pi = await startWithCommand(({ ui }) => ui.select("Where?", ["here", "there"]).then(() => ui.custom(ruler)));
	await pi.terminal.type("/go\n");
	await pi.terminal.press("down");
	expect(await pi.render.dialog({ width: 60 })).toContain(" → there");
	await pi.terminal.press("enter");
	expect(await pi.render.dialog({ width: 60 })).toEqual(["60 of 60"]);
	await pi.terminal.press("x");
	expect(pi.terminal.text()).toContain("80 of 80");
});

test("Pi's own example is drawn, and is not found once it has closed", async () => {
	const pi = await start({ terminal: true, extensions: [piExample("todo.ts")] });
	await pi.callTool("todo", { action: "add", text: "Buy milk" });
	await pi.terminal.type("/todos\n");
	expect(await pi.render.dialog({ width: 30 })).toEqual(expect.arrayContaining(["  ○ #1 Buy milk"]));
	await pi.terminal.press("escape");
	expect((await faultOf(pi.render.dialog())).message).toContain("No dialog is open.");
});

test("a component that is on no screen is built, drawn and disposed", async () => {
	const { render } = await start({ mode: "print" });
	const dispose = vi.fn();
	expect(await render.component(async (...args) => ({ ...ruler(...args), dispose }), { width: 12 })).toEqual([
		"12 of 12",
	]);
	expect(dispose).toHaveBeenCalledOnce();
	expect((await faultOf(render.component(ruler, { width: 3 }))).code).toBe("line-too-wide");
	expect((await faultOf(render.component(() => "text"))).code).toBe("renderer-failed");
	await expect(render.component(lines("built"))).rejects.toThrow("Give render.component a factory");
	await expect(render.component(ruler, { expanded: true })).rejects.toThrow("{ width }, not { expanded: true }");
});
