import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ExtensionAPI, getAgentDir } from "@earendil-works/pi-coding-agent";
import { say, together, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { Type } from "typebox";
import { afterEach, beforeEach, expect } from "vitest";
import { createStore } from "../src/store.ts";
import { EXPLORING, findings } from "./support.ts";

const schema = Type.Array(Type.String());

let folder: string;
let path: string;
beforeEach(() => {
	folder = fs.mkdtempSync(join(tmpdir(), "sdk store-"));
	path = join(folder, "list.json");
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const list = (file = path) => createStore({ path: file, schema, initial: [] });
const add = (item: string, file = path) => list(file).update((items) => [...items, item]);

function notes(pi: ExtensionAPI) {
	const store = list(join(getAgentDir(), "notes/list.json"));
	pi.registerTool({
		name: "note",
		label: "Note",
		description: "Saves a note",
		parameters: Type.Object({ text: Type.String() }),
		async execute(_id, { text }) {
			const saved = await store.update(async (items) => [...items, text]);
			return { content: [{ type: "text", text: `${saved.length} notes` }], details: {} };
		},
	});
}
const NOTES = "~/.pi/agent/notes/list.json";

test("calls that the model makes side by side lose nothing", async ({ createPi }) => {
	const pi = await createPi({ extensions: [notes] });
	const texts = ["a", "b", "日本語"];

	await pi.prompt("Note them", [together(...texts.map((text) => toolCall("note", { text }))), say("Done.")]);

	expect(JSON.parse(pi.fs.read(NOTES))).toEqual(texts);
});

test("under exploration, the file holds a note for each call that succeeded", EXPLORING, async () => {
	const invariant = (pi) => {
		const last = pi.eventLog.findLast((event) => event.type === "tool_result" && event.toolName === "note");
		if (!last || last.isError || !pi.fs.read(NOTES).startsWith("[\n")) return;
		expect(JSON.parse(pi.fs.read(NOTES)).length).toBeGreaterThanOrEqual(Number.parseInt(last.content[0].text, 10));
	};

	expect(await findings({ extensions: [notes], mode: "tui", invariant })).toEqual([]);
});

test.for([
	['[\n"a",\n]\n', "line 3 is not valid JSON"],
	['[\r\n"a"\r\n"b",\r\n"c"\r\n]', "line 3 is not valid JSON"],
	['[\n"a",\nsecret,\n"b"\n]', "line 3 is not valid JSON"],
	['[\n"a"\n', "line 2 is not valid JSON"],
	["", "line 1 is not valid JSON"],
	['["a", 1]', '"1" must be string'],
	["{}", "the value must be array"],
	[Buffer.from('["caf\xe9"]', "latin1"), "The encoded data was not valid for encoding utf-8"],
] as const)("the damaged file %j is named, and never replaced", async ([content, reason]) => {
	fs.writeFileSync(path, content);

	await expect(add("new")).rejects.toThrow(`Could not read ${path}: ${reason}. Fix or delete it.`);

	expect(fs.readFileSync(path)).toEqual(Buffer.from(content));
	expect(fs.readdirSync(folder)).toEqual(["list.json"]);
});

test("what isn't a file is not read", () => {
	expect(() => list(folder).read()).toThrow("it is not a file");
});

test("a change that throws, gives what doesn't fit or changes nothing leaves the file as it is", async () => {
	const content = '\ufeff[ "a" ]\r\n';
	fs.writeFileSync(path, content);

	await expect(list().update(() => Promise.reject(new Error("No")))).rejects.toThrow("No");
	await expect(list().update((items) => items.push("b"))).rejects.toThrow("the value must be array");
	await expect(list().update(() => {})).rejects.toThrow("the value must be array");
	expect(await list().update((items) => items)).toEqual(["a"]);

	expect(fs.readFileSync(path, "utf8")).toBe(content);
});

test("a link stays a link, and the file keeps its mode", async ({ skip }) => {
	skip(process.platform === "win32", "Windows has no modes.");
	const link = join(folder, "link.json");
	fs.symlinkSync(path, link);
	await expect(add("lost", link)).rejects.toThrow(`Could not save ${link}`);
	fs.writeFileSync(path, "[]");
	fs.chmodSync(path, 0o660);

	await Promise.all([add("a", link), add("b")]);

	expect(list().read()).toEqual(["a", "b"]);
	expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
	expect(fs.statSync(path).mode & 0o777).toBe(0o660);
	expect(fs.readdirSync(folder).sort()).toEqual(["link.json", "list.json"]);
});

function writer(name: string, count: number | "stall") {
	const child = spawn(process.execPath, [join(import.meta.dirname, "writer.ts"), path, name, String(count)], {
		stdio: ["ignore", "pipe", "inherit"],
	});
	let printed = "";
	child.stdout.on("data", (chunk) => {
		printed += chunk;
	});
	const saved = once(child, "close").then(() => printed.split("\n").slice(0, -1));
	return { child, started: once(child.stdout, "data"), saved };
}

test("real processes lose nothing, although some are killed in mid-write", { timeout: 60_000 }, async () => {
	await add("first");
	const stalled = writer("stalled", "stall");
	await stalled.started;
	expect(list().read()).toEqual(["first"]);
	const [a, b, endless] = [writer("a", 40), writer("b", 40), writer("endless", Infinity)];

	stalled.child.kill("SIGKILL");
	await Promise.all([a.started, endless.started]);
	endless.child.kill("SIGKILL");
	const saved = (await Promise.all([a.saved, b.saved, endless.saved])).flat();
	const items = await add("last");

	expect(items).toEqual(expect.arrayContaining(["first", "a 39", "b 39", ...saved]));
	expect(new Set(items).size).toBe(items.length);
	expect(fs.readdirSync(folder)).toEqual(["list.json"]);
});

test("a writer that was taken for dead starts again from the newer value", { timeout: 60_000 }, async () => {
	let runs = 0;

	await list().update(async (items) => {
		if (runs++ === 0) {
			const [draft = ""] = fs.readdirSync(`${path}.updating`);
			fs.utimesSync(join(`${path}.updating`, draft), 0, 0);
			await writer("other", 1).saved;
		}
		return [...items, "slow"];
	});

	expect(list().read()).toEqual(["other 0", "slow"]);
});
