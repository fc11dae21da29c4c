import { describe, expect, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { faultOf, piExample, start, textResult, tool } from "../support.ts";
import { host, lines, startWithCommand } from "./support.ts";

const editorOf = (component) => ({ ...component, getText: () => "", setText() {}, handleInput() {} });

function inToolRow(slot) {
	return (_ctx, api, component) => {
		api.registerTool(tool("work", async () => textResult("worked"), { [slot]: () => component }));
		api.sendUserMessage("Work");
	};
}

/** Each place where an extension can put a component, by the name that a fault gives it. */
const PLACES = {
	'widget "w"': ({ ui }, _api, component) => ui.setWidget("w", () => component),
	header: ({ ui }, _api, component) => ui.setHeader(() => component),
	footer: ({ ui }, _api, component) => ui.setFooter(() => component),
	editor: ({ ui }, _api, component) =>
		ui.setEditorComponent(() => (component.render ? editorOf(component) : component)),
	"custom dialog": ({ ui }, _api, component) => void ui.custom(() => component),
	overlay: ({ ui }, _api, component) => void ui.custom(() => component, { overlay: true }),
	"renderCall of work": inToolRow("renderCall"),
	"renderResult of work": inToolRow("renderResult"),
	'message renderer of "note"'(_ctx, api, component) {
		api.registerMessageRenderer("note", () => component);
		api.sendMessage({ customType: "note", content: "", display: true });
	},
	'entry renderer of "note"'(_ctx, api, component) {
		api.registerEntryRenderer("note", () => component);
		api.appendEntry("note");
	},
};

describe.each(Object.entries(PLACES))("the %s", (what, place) => {
	async function show(component, options = {}) {
		const pi = await startWithCommand((ctx, api) => place(ctx, api, component), options);
		const script = what.endsWith("of work") ? [toolCall("work", {}), say("Done")] : [];
		return { pi, go: () => pi.command("/go", script) };
	}

	test.each(["fullscreen", "regular"])("is too wide after a resize, in the %s layout", async (tuiMode) => {
		const { pi, go } = await show(lines("界".repeat(25)), { settings: { tuiMode } });
		await go();
		expect(pi.terminal.text()).toContain("界".repeat(25));

		const fault = await faultOf(pi.terminal.resize(40, 24));

		expect(fault).toMatchObject({ code: "line-too-wide", extension: "<inline:extension>" });
		expect(fault.message).toContain(`The ${what} drew a line of 50 columns`);
		await pi.terminal.resize(30, 24);
		expect(pi.errors).toHaveLength(1);
	});

	test("throws while it is drawn", async () => {
		const cause = new Error("no data");
		const render = () => {
			throw cause;
		};
		const fault = await faultOf((await show({ render, invalidate() {} })).go());
		expect(fault).toMatchObject({ code: "renderer-failed", cause });
		expect(fault.message).toContain(`The ${what} failed to draw`);
	});

	test("is no component", async () => {
		const { pi, go } = await show("text");
		const fault = await faultOf(go());
		expect(fault.message).toContain(what);
		expect(fault.message).toContain('returned "text" where Pi needs a component');
		expect(fault.message).toMatch(/Returned by the function at .*components\.test\.ts:\d+/);
		expect(pi.errors[0].code).toBe("renderer-failed");
	});
});

test("an overlay is measured by its own width", async () => {
	const options = { overlay: true, overlayOptions: { width: 10 } };
	const pi = await startWithCommand(({ ui }) => ui.custom(() => lines("x".repeat(11)), options));
	pi.ui.answer("custom", undefined);
	expect((await faultOf(pi.command("/go"))).message).toContain("11 columns where there are 10");
});

test("an overlay that an extension opens by itself is watched too", async () => {
	const pi = await startWithCommand(({ ui }) =>
		ui.custom((tui) => ({
			...lines("open"),
			handleInput: () => tui.showOverlay(lines("x".repeat(11)), { width: 10 }),
		})),
	);
	await pi.terminal.type("/go\n");
	expect((await faultOf(pi.terminal.press("x"))).message).toContain("The overlay drew a line of 11 columns");
});

test("a component that throws on a key rejects that key", async () => {
	const pi = await startWithCommand(({ ui }) =>
		ui.custom(() => ({ ...lines("open"), handleInput: () => JSON.parse("{") })),
	);
	await pi.terminal.type("/go\n");
	const fault = await faultOf(pi.terminal.press("x"));
	expect(fault.code).toBe("handler-error");
	expect(fault.message).toContain("extension threw in the handleInput of its custom dialog");
});

test("so does a listener for the terminal's input", async () => {
	const pi = await startWithCommand(({ ui }) => void ui.onTerminalInput(() => JSON.parse("{")));
	await pi.command("/go");
	expect((await faultOf(pi.terminal.press("x"))).message).toContain("Pi would crash on a key");
});

test("a renderCall that needs all its arguments is told that they stream in", async () => {
	const renderCall = ({ name }) => lines(name.toUpperCase());
	const extension = (api) => api.registerTool(tool("greet", async () => textResult("hi"), { renderCall }));
	const pi = await start({ terminal: true, extensions: [extension] });
	expect((await faultOf(pi.callTool("greet", { reason: "long ".repeat(500), name: "Ada" }))).message).toContain(
		"still writing the arguments",
	);
});

test("where a renderer's fault is allowed, Pi falls back as it would", async () => {
	const extension = (api) => api.registerTool(tool("work", async () => textResult("worked"), { renderResult() {} }));
	const pi = await start({ terminal: true, extensions: [extension], allowFaults: ["renderer-failed"] });
	await pi.callTool("work");
	expect(pi.terminal.text()).toContain("worked");
	expect(pi.errors.map(({ code }) => code)).toEqual(["renderer-failed"]);
});

test("ctrl+o expands a tool's row", async () => {
	const renderResult = (_result, { expanded }) => new host.tui.Text(expanded ? "all of it" : "a summary");
	const extension = (api) => api.registerTool(tool("work", async () => textResult(""), { renderResult }));
	const pi = await start({ terminal: true, extensions: [extension] });
	await pi.callTool("work");
	expect(pi.terminal.text()).toContain("a summary");
	await pi.terminal.press("ctrl+o");
	expect(pi.terminal.text()).toContain("all of it");
});

test("a custom editor takes the keys, and submits", async () => {
	const pi = await start({ terminal: true, extensions: [piExample("modal-editor.ts")] });
	await pi.terminal.type("xhello");
	await pi.terminal.press("escape", "0", "x");
	expect(pi.terminal.text()).toContain("NORMAL");
	pi.model.reply(say("Hi"));
	await pi.terminal.press("i", "enter");
	expect(pi.model.requests[0].messages[0].content).toEqual([{ type: "text", text: "hello" }]);
});

test("an extension gets its own editor factory back", async () => {
	const { ctx } = await start({ terminal: true });
	const factory = () => editorOf(lines("mine"));
	ctx.ui.setEditorComponent(factory);
	expect(ctx.ui.getEditorComponent()).toBe(factory);
	ctx.ui.setEditorComponent(undefined);
	expect(ctx.ui.getEditorComponent()).toBeUndefined();
});

test("ui.widgets and ui.status work beside the screen", async () => {
	const pi = await startWithCommand(({ ui }) => {
		ui.setWidget("w", () => ({ render: (width) => [`${width} wide`], invalidate() {} }));
		ui.setStatus("s", "ready");
	});
	await pi.command("/go");
	await pi.terminal.resize(50, 10);
	expect([pi.ui.widgets, pi.ui.status]).toEqual([{ w: ["50 wide"] }, { s: "ready" }]);
	expect(pi.terminal.text().split("\n")).toHaveLength(10);
	expect(pi.terminal.text()).toMatch(/^50 wide\n─{50}$/m);
});
