import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { CLI, createFolder } from "../src/project.ts";
import { REPOSITORY, run } from "../src/run.ts";
import { CHROMIUM, MARKUP, recordTraces } from "../src/traces.ts";

const folder = createFolder();
let browser: Browser;

beforeAll(async () => {
	if (!CHROMIUM) return;
	await recordTraces(folder);
	browser = await chromium.launch({ executablePath: CHROMIUM });
	return () => browser.close();
});

beforeEach(({ skip }) => skip(!CHROMIUM, "There is no Chromium on the PATH."));

/** Opens a trace. The test fails if the page throws, logs, shows a dialog or asks for any other file. */
async function open(name: string, viewport = { width: 1280, height: 720 }) {
	const url = pathToFileURL(resolve(folder, name)).href;
	const page = await browser.newPage({ viewport });
	const surprises = [];
	page.on("pageerror", (error) => surprises.push(error));
	page.on("console", (message) => surprises.push(message.text()));
	page.on("dialog", (dialog) => dialog.dismiss(surprises.push(dialog.message())));
	page.on("request", (request) => request.url() === url || surprises.push(request.url()));
	onTestFinished(async () => {
		await page.close();
		expect(surprises).toEqual([]);
	});
	await page.goto(url);
	const selected = () => page.getByRole("treeitem", { selected: true }).locator(".label").textContent();
	return {
		page,
		selected,
		details: () => page.getByRole("article").textContent(),
		/** Selects the last step whose row has this text. */
		async pick(text: string | RegExp) {
			const row = page.getByRole("treeitem").filter({ hasText: text }).last();
			await row.click();
			return row.locator(".badge").allTextContents();
		},
		/** The text that can be read in the details without scrolling. */
		inSight: (selector: string) =>
			page.locator(`.details ${selector}`).evaluateAll((elements) => {
				const pane = document.querySelector(".details").getBoundingClientRect();
				const isIn = ({ top, bottom, height }) => height > 0 && top >= pane.top && bottom <= pane.bottom;
				return elements.filter((one) => isIn(one.getBoundingClientRect())).map((one) => one.textContent);
			}),
		labels: () => page.locator(".row .label").allTextContents(),
		/** Presses the keys, and gives the label of the step that is then selected. */
		async press(...keys: string[]) {
			for (const key of keys) await page.keyboard.press(key);
			return selected();
		},
	};
}

test("it opens at the fault, with the remedy, the source and Pi's screen in colour", async () => {
	const { page, selected, details } = await open("bug.html");
	expect(await selected()).toBe("result-ignored");
	expect(await details()).toContain("To stop the call, return { block: true, reason }");
	expect(await page.locator(".line.marked").textContent()).toContain('pi.on("tool_call"');
	const colourOf = (text) =>
		page
			.locator(".terminal span", { hasText: text })
			.last()
			.evaluate((span) => getComputedStyle(span).color);
	expect(await colourOf("notes.md")).not.toBe(await colourOf("Move it to Monday"));
});

test("a handler's change, a broken cache and a file's change are diffs", async () => {
	const { page, details } = await open("bug.html");
	const changesOf = async (row) => {
		await page.getByRole("treeitem").filter({ hasText: row }).last().click();
		return page.locator(".line.added, .line.removed").locator(".content").allTextContents();
	};
	expect(await changesOf("before_agent_start")).toEqual(["Uncommitted changes: M src/index.ts"]);
	expect(await details()).toContain("askFirst");
	expect(await changesOf("cache break")).toContain("Uncommitted changes: none");
	expect(await details()).toMatch(/the system prompt changed.*\d read from the cache/);
	expect(await changesOf("writeFile")).toEqual(["Ship on Friday.", "Ship on Monday."]);
});

test.for(["action", "event", "request", "ui", "process", "http", "file", "subagent", "fault"])(
	"markup in a step of the kind %s stays text",
	async (kind) => {
		const { page, details } = await open("markup.html");
		await page.locator(`.row.${kind}`).last().click();
		// A later request shows only what is new in it.
		if (kind === "request") await page.keyboard.press("[");
		expect(await details()).toContain(MARKUP);
		expect(await page.locator("img").count()).toBe(0);
		expect(await page.content()).not.toContain("Bearer hush");
	},
);

test("the keyboard moves, folds, searches and switches the theme", async () => {
	const { page, press, labels } = await open("markup.html");
	expect(await press("ArrowLeft")).toBe("pi.command");
	expect([await press("ArrowDown"), await press("j"), await press("ArrowUp")]).toEqual(["input", "process", "input"]);
	expect(await press("f")).toBe("handler-error");

	expect(await press("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft")).toBe("subagent");
	expect(await labels()).not.toContain("request");
	await press("ArrowRight");
	expect(await labels()).toContain("request");

	await press("/");
	await page.keyboard.type("API.test/notes");
	expect(await labels()).toContain("POST");
	expect(await labels()).not.toContain("process");
	expect(await press("Escape", "End")).toBe("handler-error");

	const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
	const light = await background();
	await press("t");
	expect(await background()).not.toBe(light);
});

test("kinds can be hidden, and routine events shown", async () => {
	const { page, labels } = await open("bug.html");
	await page.getByRole("button", { name: "Processes" }).click({ modifiers: ["Shift"] });
	expect(await labels()).toEqual(["process", "process"]);
	await page.getByRole("button", { name: "Routine" }).click();
	expect(await labels()).toContain("turn_start");
});

test("of 10,000 entries only those in sight are drawn, and all are searched", async () => {
	const { page, labels, details } = await open("long.html");
	expect(await page.getByRole("banner").textContent()).toMatch(/10,0\d\d steps/);
	expect((await labels()).length).toBeLessThan(100);
	await page.getByRole("searchbox").fill("Question 77");
	expect(await details()).toContain('pi.prompt("Question 77"');
});

test("a tool's error, a program's exit and a response each show their cause", async () => {
	const { pick, inSight, details } = await open("causes.html");
	await pick("crash: Cannot read");
	expect(await inSight(".line.marked")).toEqual([expect.stringContaining(".items.length")]);

	expect(await pick("deploy")).toEqual(["exit 3"]);
	expect(await details()).toContain("Error outputNo such target");
	expect(await pick("api.test/ship")).toEqual(["422"]);
	expect(await details()).toMatch(/Response body.*Frozen.*Request bodyNow/);
});

test("a handler has its line, and one that stops something says so", async () => {
	const { pick, details } = await open("causes.html");
	const source = readFileSync(join(REPOSITORY, "e2e/fixtures/traces/record.ts"), "utf8").split("\n");
	const line = source.findIndex((text) => text.includes('"session_before_switch"')) + 1;

	expect(await pick("session_before_switch")).toEqual(["cancelled"]);
	expect(await details()).toContain(`cancelled the switch · record.ts:${line}`);
	expect(await pick(/input.*Hush/)).toEqual(["swallowed"]);
});

test("a diff shows the words that changed in a long text, and a change of only line ends", async () => {
	const { pick, inSight } = await open("causes.html", { width: 1600, height: 1400 });
	await pick(/tool_result.*list/);
	expect(await inSight("mark")).toEqual(["case5", "case1500", "case2990", "one", "two", "three"]);
	await pick("notes.txt");
	expect(await inSight("mark")).toEqual(["␍", "␍"]);
});

test("the cache is judged by what is sent", async () => {
	const { page, details } = await open("cache.html");
	const requests = page.locator(".row.request");
	expect((await requests.locator(".badge").allTextContents()).map((text) => text === "cache break")).toEqual([
		false,
		true,
		false,
		false,
		true,
	]);
	await requests.nth(1).click();
	expect(await page.locator(".line.added .content").first().textContent()).toBe("Stamp 2");
	expect(await details()).not.toContain("read from the cache");
	// The two before it continued a thread, and so held no system prompt.
	await requests.last().click();
	expect(await page.locator(".line.added, .line.removed").locator(".content").allTextContents()).toEqual(
		expect.arrayContaining(["Stamp 2", "Stamp 3"]),
	);
	expect(await details()).toContain("the system prompt changed");
});

test("a child process's change to a file is a step", async () => {
	const { pick, details } = await open("child.html");
	expect(await pick(/writeFile.*child.txt/)).toEqual(["+1 −0"]);
	expect(await details()).toContain("By the child");
});

test("a laptop shows all of Pi's screen, which can be resized and scrolled", async () => {
	const { page, selected } = await open("causes.html", { width: 1366, height: 650 });
	const frame = page.getByRole("region", { name: "Pi's screen" });
	const hidden = () =>
		frame.evaluate((one) => [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight]);
	expect(await page.locator(".terminal > div").count()).toBe(24);
	expect(await hidden()).toEqual([0, 0]);

	const { x, y } = await page.getByRole("separator", { name: "Resize Pi's screen" }).boundingBox();
	await page.mouse.move(x + 2, y + 50);
	await page.mouse.down();
	await page.mouse.move(x + 250, y + 50);
	await page.mouse.up();
	expect((await hidden())[0]).toBeGreaterThan(100);

	const step = await selected();
	await frame.press("ArrowRight");
	await expect.poll(() => frame.evaluate((one) => one.scrollLeft)).toBeGreaterThan(0);
	expect(await selected()).toBe(step);
});

test("a small window leaves the details room", async () => {
	const { page } = await open("causes.html", { width: 680, height: 650 });
	const height = async () => (await page.getByRole("article").boundingBox()).height;
	expect(await height()).toBeGreaterThan(300);
	await page.getByRole("button", { name: "Pi's screen" }).click();
	expect(await height()).toBeGreaterThan(200);
});

test("a light theme is on a light screen, wide characters have two cells, and details have no raw codes", async () => {
	const { page, pick, details } = await open("causes.html");
	expect(await page.locator(".frame").evaluate((one) => getComputedStyle(one).backgroundColor)).toBe(
		"rgb(255, 255, 255)",
	);
	const cell = (await page.locator(".terminal").boundingBox()).width / 80;
	for (const text of ["本", "🚀"])
		expect((await page.locator(".terminal span", { hasText: text }).boundingBox()).width / cell).toBeCloseTo(2, 1);

	await pick("notify");
	expect(await details()).toContain("日本語 🚀 failed");
	expect(await page.locator("main").textContent()).not.toMatch(/\[\d+[;m]/);
});

test("a search matches each word, unfolds and marks its match, and outlasts a reload with its step", async () => {
	const { page, press, selected } = await open("causes.html");
	const marks = () =>
		page.evaluate(() =>
			[...CSS.highlights.get("match")]
				.filter((range) => range.startContainer.parentElement.closest(".details"))
				.filter((range) => range.getBoundingClientRect().top > 0 && range.getBoundingClientRect().bottom < innerHeight)
				.map(String),
		);
	await page.getByRole("searchbox").fill("BASH case157");
	expect(await marks()).toContain("case157");

	const step = await press("ArrowDown");
	const number = await page.getByRole("treeitem", { selected: true }).locator(".number").textContent();
	await page.waitForURL(new RegExp(`step=${number}&`));
	await page.reload();
	expect([await selected(), await page.getByRole("searchbox").inputValue()]).toEqual([step, "BASH case157"]);
});

test("a replay's page says what the command says, opens at the difference, and has no secret", async () => {
	const answer = (content) => ({ role: "assistant", provider: "acme", model: "m", content });
	const result = [{ type: "text", text: "It is mild at x9Fq2LmZ7rT4" }];
	const entries = [
		{ role: "user", content: "Look, with API_KEY=x9Fq2LmZ7rT4" },
		answer([{ type: "toolCall", id: "c", name: "look", arguments: {} }]),
		{ role: "toolResult", toolCallId: "c", toolName: "look", content: result, isError: false },
		answer([{ type: "text", text: "Done" }]),
	].map((message, at) => ({ type: "message", id: `e${at}`, parentId: at ? `e${at - 1}` : null, message }));
	const cwd = createFolder({
		"bug.jsonl": [{ type: "session", version: 3, id: "s", cwd: "/app" }, ...entries]
			.map((one) => JSON.stringify(one))
			.join("\n"),
		"look.js": `export default (pi) => {
			const execute = async () => ({ content: [{ type: "text", text: "It is cold at x9Fq2LmZ7rT4" }] });
			pi.registerTool({ name: "look", description: "Look", parameters: { type: "object", properties: {} }, execute });
			pi.on("agent_end", () => pi.exec("git", ["status"]).then(() => {}));
		};`,
	});
	const replay = (...args) =>
		run(cwd, ["node", CLI, "replay", "bug.jsonl", "look.js", ...args]).catch(({ cause }) => cause);
	const { stdout } = await replay("--trace", "page.html");

	const { page, selected, inSight } = await open(join(cwd, "page.html"));
	expect(stdout).toMatch(/\n1 difference, 0 faults, 1 unknown\n$/);
	expect(await page.getByRole("banner").textContent()).toContain("1 difference, 0 faults, 1 unknown");
	expect([await selected(), await inSight("mark")]).toEqual(["result", ["mild", "cold"]]);
	expect(stdout + (await replay("--format", "json")).stdout + (await page.content())).not.toContain("x9Fq2LmZ7rT4");
});

test("the pages of check and diff say what the command says, in the author's own paths", async () => {
	const version = (body) => ({
		"package.json": '{ "name": "pi-sum", "version": "1.0.0", "type": "module", "keywords": ["pi-package"] }',
		"extensions/sum.ts": `export default (pi) => pi.registerCommand("sum", { async handler(_, ctx) {\n${body}\n} });`,
	});
	const cwd = createFolder(version('ctx.ui.notify("The sum is mild"); if (!ctx.hasUI) [].at(0).length;'));
	const base = createFolder(version('ctx.ui.notify("The sum is cold"); if (!ctx.hasUI) [].at(0).length;'));
	async function resultOf(...args) {
		const command = ["node", CLI, ...args, "--format", "json", "--write-traces", "pages"];
		return JSON.parse((await run(cwd, command).catch(({ cause }) => cause)).stdout).results[0];
	}

	const [finding] = (await resultOf("check")).findings;
	const ofCheck = await open(join(cwd, finding.trace));
	expect(await ofCheck.selected()).toBe("handler-error");
	for (const text of [finding.message, finding.fix, `mode: "${finding.conditions.mode}"`, "[].at(0).length"])
		expect(await ofCheck.details()).toContain(text);
	expect(await ofCheck.labels()).not.toContain("script-unused");
	expect(await ofCheck.page.content()).not.toContain("node_modules/pi-sum");

	const [difference] = (await resultOf("diff", "--base", base)).differences;
	const ofDiff = await open(join(cwd, difference.trace));
	expect([await ofDiff.selected(), await ofDiff.inSight("mark")]).toEqual(["difference", ["cold", "mild"]]);
});

describe("a breakage of the tool template is on the first screen of its page", () => {
	/** What is replaced, by what, and the line that is then marked or the value that is shown. */
	// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are pieces of source
	const BREAKAGES = [
		["await response.text()", "(await response.text()).body.trim()", /body\.trim/],
		["DOCS_URL}/${page}", "DOCS_URL}/v2/${page}", /\/v2\//],
		["${details.end} of", "${details.read.end} of", /read\.end/],
		["return new Text(theme", 'return { invalidate() {}, render: () => ["-".repeat(200)] };\n(theme', /repeat\(200\)/],
		["const start =", 'await ctx.ui.confirm("Read it?", page);\nconst start =', /ui\.confirm/],
		["const start =", 'await pi.exec("git", ["fetch"]);\nconst start =', /pi\.exec/],
		["end: start + part.length", "end: start + part.length + 3", /"ne 501|Read 8 of 5/],
		["if (!response.ok)", "if (response.ok)", /response\.ok/],
		["maxLines: 500", "maxLines: 50", /Line 50[\s+]+\[The page goes on/],
		["const start =", "setInterval(() => {}, 1000);\nconst start =", /setInterval/],
	];
	// biome-ignore-end lint/suspicious/noTemplateCurlyInString: see above
	const template = join(REPOSITORY, "examples/tool");
	const read = (path) => readFileSync(join(template, path), "utf8");
	const project = createFolder({
		"package.json": '{ "type": "module" }',
		"vitest.config.ts": read("vitest.config.ts"),
	});
	let output: string;

	beforeAll(async () => {
		if (!CHROMIUM) return;
		symlinkSync(join(template, "node_modules"), join(project, "node_modules"));
		for (const [index, [good, bad]] of BREAKAGES.entries()) {
			expect(read("src/index.ts")).toContain(good);
			const files = {
				"src/index.ts": read("src/index.ts").replace(good, () => bad),
				"test/index.test.ts": read("test/index.test.ts").replaceAll(/^test\("/gm, `test("${index} `),
			};
			for (const [path, text] of Object.entries(files)) {
				mkdirSync(join(project, `${index}`, path, ".."), { recursive: true });
				writeFileSync(join(project, `${index}`, path), text);
			}
		}
		const vitest = ["node_modules/vitest/vitest.mjs", "run", "--maxWorkers=1", "--testTimeout=60000"];
		const { stdout, stderr } = await run(project, ["node", ...vitest]).catch(({ cause }) => cause);
		output = stdout + stderr;
	});

	test.for([...BREAKAGES.entries()])("%i: %j", async ([index, [, , shown]]) => {
		const names = readdirSync(join(project, "pi-traces")).filter((name) => name.startsWith(`${index}-`));
		expect(names, output).not.toEqual([]);
		for (const name of names) {
			const { inSight } = await open(join(project, "pi-traces", name), { width: 1366, height: 650 });
			expect((await inSight(":is(.line.marked, .line.added, .field, .preview)")).join("\n"), name).toMatch(shown);
		}
	});

	test("and the terminal has the extension's line", () => {
		expect(output).toMatch(/threw +TypeError in read_docs \(0\/src\/index.ts:\d+\)/);
		for (const index of [1, 2, 3, 4, 5]) expect(output).toMatch(new RegExp(`❯ ${index}/src/index.ts:\\d+`));
	});
});
