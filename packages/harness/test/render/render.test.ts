import { describe, expect, test } from "vitest";
import { loadHost } from "../../src/internal.ts";
import { faultOf, piExample, start, textResult, tool } from "../support.ts";

const { Text } = (await loadHost()).tui;

const lines = (...shown: string[]) => ({ render: () => shown, invalidate() {} });

function withRenderers(renderers, options = {}) {
	const extension = (api) => api.registerTool(tool("work", async () => textResult("worked", { count: 2 }), renderers));
	return start({ extensions: [extension], ...options });
}

/** Each kind of renderer, registered as `renderer` and drawn with `options`. */
const KINDS = {
	"renderCall of work": {
		register: (api, renderCall) => api.registerTool(tool("work", async () => {}, { renderCall })),
		draw: (render, options) => render.toolCall("work", {}, options),
	},
	"renderResult of work": {
		register: (api, renderResult) => api.registerTool(tool("work", async () => {}, { renderResult })),
		draw: (render, options) => render.toolResult("work", {}, options),
	},
	"renderCall of mcp__x": {
		register: (api, renderCall) => api.registerToolRenderer((_name, next) => next() ?? { renderCall }),
		draw: (render, options) => render.toolCall("mcp__x", {}, options),
	},
	'message renderer of "note"': {
		register: (api, renderer) => api.registerMessageRenderer("note", renderer),
		draw: (render, options) => render.message("note", {}, options),
	},
	'entry renderer of "note"': {
		register: (api, renderer) => api.registerEntryRenderer("note", renderer),
		draw: (render, options) => render.entry("note", {}, options),
	},
};

describe.each(Object.entries(KINDS))("the %s", (what, { register, draw }) => {
	async function drawer(renderer) {
		const { render } = await start({ extensions: [(api) => register(api, renderer)] });
		return (options?) => draw(render, options);
	}

	test("gives plain lines at a width", async () => {
		const at = await drawer(() => new Text("\x1b[31mone\x1b[0m two three", 0, 0));
		expect(await at()).toEqual(["one two three"]);
		expect(await at({ width: 7 })).toEqual(["one two", "three"]);
	});

	test("is expanded on request", async () => {
		const at = await drawer((...args) => lines(`${args.some((arg) => arg.expanded)}`));
		expect([await at(), await at({ expanded: true })]).toEqual([["false"], ["true"]]);
	});

	test("is too wide by columns, each time", async () => {
		const component = lines("\x1b[1m界界界\x1b[0m");
		const at = await drawer(() => component);
		expect(await at({ width: 6 })).toEqual(["界界界"]);
		for (const width of [5, 4]) {
			const fault = await faultOf(at({ width }));
			expect(fault.code).toBe("line-too-wide");
			expect(fault.message).toContain(`The ${what} drew a line of 6 columns where there are ${width}: "界界界"`);
		}
	});

	test.each([
		["throws", () => JSON.parse("{"), "JSON"],
		["returns text", () => "text", 'returned "text" where Pi needs a component'],
		["draws no array", () => ({ render: () => "text", invalidate() {} }), "must return an array of lines"],
	])("%s", async (_, renderer, reason) => {
		const fault = await faultOf((await drawer(renderer))());
		expect(fault.code).toBe("renderer-failed");
		expect(fault.message).toContain(`The ${what} failed`);
		expect(fault.message).toContain(reason);
		expect(fault.message).not.toContain("After it");
	});
});

test("a component that tests share, or that is frozen, is checked in each", async () => {
	const shared = lines("too wide");
	for (const component of [shared, shared, Object.freeze(lines("too wide"))]) {
		const { render } = await withRenderers({ renderCall: () => component });
		expect((await faultOf(render.toolCall("work", {}, { width: 3 }))).code).toBe("line-too-wide");
	}
});

test("only a tool's renderer must return something", async () => {
	const { api, render } = await withRenderers({ renderCall() {} });
	api.registerMessageRenderer("note", () => undefined);
	api.registerEntryRenderer("note", () => undefined);

	expect((await faultOf(render.toolCall("work"))).message).toContain("returned undefined where Pi needs a component");
	expect((await render.message("note", { content: "Hello" })).join("")).toBe(" [note] Hello");
	expect(await render.entry("note")).toEqual([]);
});

test("renderers get what the terminal gives them", async () => {
	async function lastCall(options, draw) {
		let last: object | undefined;
		const renderCall = (_args, _theme, { state }) => lines(Object.assign(state, { shared: "state" }).shared);
		const renderResult = (result, view, theme, { lastComponent, invalidate, cwd, ...context }) => {
			last = { result, view, context, theme, cwd: cwd === pi.fs.cwd };
			return lines("drawn");
		};
		const pi = await withRenderers({ renderCall, renderResult }, options);
		await draw(pi, await pi.callTool("work", { path: "a" }));
		return last;
	}
	const onScreen = await lastCall({ terminal: true }, () => {});
	expect(onScreen).toMatchObject({ cwd: true, context: { args: { path: "a" }, state: { shared: "state" } } });
	expect(await lastCall({}, (pi, result) => pi.render.toolResult("work", result))).toEqual(onScreen);
});

test("partial and failed states reach the renderers", async () => {
	const { render } = await withRenderers({
		renderCall: (_args, _theme, { argsComplete }) => lines(`complete ${argsComplete}`),
		renderResult: ({ content }, { isPartial }, _theme, { isError }) =>
			lines(`${content[0].text} ${isPartial} ${isError}`),
	});
	expect(await render.toolCall("work")).toEqual(["complete true"]);
	expect(await render.toolCall("work", {}, { partial: true })).toEqual(["complete false"]);
	expect(await render.toolResult("work", { content: "half" }, { partial: true })).toEqual(["half true false"]);
	expect(await render.toolResult("work", { content: "oops", isError: true })).toEqual(["oops false true"]);
});

test("only the renderer that is asked for can fail", async () => {
	const { render } = await withRenderers({
		renderCall: ({ path }) => lines(path.trim()),
		renderResult: ({ details }) => lines(`${details.count}`),
	});
	expect(await render.toolCall("work", { path: " a " })).toEqual(["a"]);
	expect(await render.toolResult("work", { details: { count: 2 } })).toEqual(["2"]);
});

test("Pi's own examples are drawn", async () => {
	const pi = await start({ extensions: ["todo.ts", "message-renderer.ts"].map(piExample) });
	const added = await pi.callTool("todo", { action: "add", text: "Buy milk" });

	expect(await pi.render.toolCall("todo", added.input)).toEqual(['todo add "Buy milk"']);
	expect(await pi.render.toolResult("todo", added)).toEqual(["✓ Added #1 Buy milk"]);
	const message = { content: "Disk full", details: { level: "warn" } };
	expect(await pi.render.message("status-update", message)).toEqual(["", " [WARN] Disk full", ""]);
});

test("a renderer that doesn't exist is listed against those that do", async () => {
	const { api, render } = await withRenderers({ renderCall: () => lines() });
	api.registerMessageRenderer("note", () => undefined);

	const faults = [];
	for (const call of [
		() => render.toolCall("wrok"),
		() => render.toolResult("work", {}),
		() => render.message("nope", {}),
		() => render.entry("note"),
	]) {
		faults.push(await faultOf(call()));
	}

	expect(faults.map(({ code }) => code)).toEqual(Array(4).fill("not-found"));
	expect(faults.map(({ message }) => message)).toEqual([
		expect.stringMatching(/^No tool "wrok" has a renderCall\.\nTools with one: .*work\.$/),
		expect.stringContaining('No tool "work" has a renderResult.'),
		'There is no message renderer for "nope".\nTypes: note.',
		'There is no entry renderer for "note".\nTypes: none.',
	]);
});

test("bad arguments are named", async () => {
	const { render } = await withRenderers({ renderCall: () => lines(), renderResult: () => lines() });
	await expect(render.toolCall("work", {}, 40)).rejects.toThrow("{ width, expanded, partial }, not 40");
	await expect(render.toolCall("work", {}, { columns: 40 })).rejects.toThrow("not { columns: 40 }");
	await expect(render.toolCall("work", {}, { width: 0 })).rejects.toThrow("positive whole number, not 0");
	await expect(render.toolResult("work", "text")).rejects.toThrow('{ content, details, isError, input }, not "text"');
});
