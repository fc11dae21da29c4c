import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { createFolder } from "../src/project.ts";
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
async function open(name: string) {
	const url = pathToFileURL(join(folder, name)).href;
	const page = await browser.newPage();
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
