import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPiFs } from "@pi-testkit/fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFakePi, say } from "../src/index.ts";
import { locatePi } from "../src/internal.ts";
import { start } from "./support.ts";

const tagger = new URL("fixtures/tagger.ts", import.meta.url);
const tag = (word) => (pi) => void pi.on("input", ({ text }) => ({ action: "transform", text: `${text} ${word}` }));

function tempFolder(files) {
	const folder = mkdtempSync(join(tmpdir(), "pi kit "));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(join(folder, path, ".."), { recursive: true });
		writeFileSync(join(folder, path), text);
	}
	return folder;
}

describe("extensions", () => {
	test.each([tagger, tagger.href, "test/fixtures/tagger.ts"])(
		"run in the order given, with %s among factories",
		async (path) => {
			const { api, fire } = await start({ extensions: [tag("first"), path, tag("last")] });
			tag("attached")(api);
			expect((await fire("input", { text: ">" })).text).toBe("> first path last attached");
		},
	);

	test("attached through api get their tools, commands and flags", async () => {
		const { api, ctx, command, ui } = await start({ flags: { name: "Ada" } });
		api.registerFlag("name", { type: "string", default: "nobody" });
		api.registerCommand("hi", { handler: async () => ctx.ui.notify(`Hi ${api.getFlag("name")}`) });
		await command("/hi");
		expect(ui.notifications[0].message).toBe("Hi Ada");
	});
});

test("packages load as an installed npm package does, where a root index.ts is not an entry", async () => {
	const source = (name) => `export default (pi) => pi.registerCommand("${name}", { handler() {} });`;
	const folder = tempFolder({
		"package.json": '\uFEFF{ "name": "@scope/sample", "version": "1.0.0" }',
		"index.ts": source("root"),
		"extensions/found.ts": source("found"),
		"prompts/hello.md": "Hello $1",
	});
	const pi = await start({ packages: [folder] });
	expect(pi.resources.commands).toMatchObject([{ name: "found", sourceInfo: { source: "npm:@scope/sample" } }]);
	const run = await pi.command("/hello you", [say("Hi")]);
	expect(run.requests[0].messages[0].content[0].text).toBe("Hello you");
});

test("flags keep false, also through a reload", async () => {
	const pi = await start({
		flags: { on: false },
		extensions: [(api) => api.registerFlag("on", { type: "boolean", default: true })],
	});
	await pi.session.reload();
	expect(pi.resources.flags).toMatchObject([{ name: "on", value: false }]);
});

test("settings lie over the user's file and survive a reload", async () => {
	const pi = await start({
		files: { "~/.pi/agent/settings.json": '\uFEFF{ "theme": "light", "quietStartup": false }\r\n' },
		settings: { quietStartup: true },
	});
	await pi.session.reload();
	expect(pi.api.getSettings()).toMatchObject({ theme: "light", quietStartup: true });
});

test("tools chooses the active tools", async () => {
	const pi = await start({ tools: ["read", "ls"] });
	expect(pi.resources.tools.filter(({ active }) => active).map(({ name }) => name)).toEqual(["read", "ls"]);
});

test.each([true, false])("builtins: %s decides whether /mcp is there", async (builtins) => {
	const pi = await start({ builtins });
	expect(pi.resources.commands.some(({ name }) => name === "mcp")).toBe(builtins);
});

test("setup scripts what start-up needs", async () => {
	const asks = (pi) => pi.on("session_start", async (_, ctx) => pi.sendUserMessage(await ctx.ui.input("Task?")));
	const pi = await start({
		extensions: [asks],
		async setup({ ui, model }) {
			ui.answer("input", "Tidy up");
			model.reply(say("Tidy."));
		},
	});
	expect(pi.model.requests[0].messages[0].content[0].text).toBe("Tidy up");
});

test("fs is shared with the caller, who disposes it", async () => {
	const fs = createPiFs({ files: { a: "1" } });
	onTestFinished(fs.dispose);
	const pi = await createFakePi({ fs });
	await pi.callTool("write", { path: "a", content: "2" });
	await pi.dispose();
	expect(fs.read("a")).toBe("2");
});

test("a start that fails leaves nothing behind", async () => {
	let cwd = "";
	const setup = ({ fs }) => {
		cwd = fs.cwd;
	};
	await expect(createFakePi({ storage: "disk", setup, extensions: ["missing.ts"] })).rejects.toThrow("did not load");
	expect([cwd !== "", existsSync(cwd)]).toEqual([true, false]);
});

test("dispose fires session_shutdown once, and ends the instance", async () => {
	const pi = await createFakePi();
	await Promise.all([pi.dispose(), pi[Symbol.asyncDispose]()]);
	expect(pi.eventLog.filter(({ type }) => type === "session_shutdown")).toEqual([
		{ type: "session_shutdown", reason: "quit" },
	]);
	await expect(pi.prompt("Hi")).rejects.toThrow("has been disposed");
});

test.each([
	[{ extension: [] }, /no option "extension"\.\nOptions: extensions, /],
	[{ extensions: () => {} }, /extensions must be an array/],
	[{ extensions: [undefined] }, /extensions must be an array of factories/],
	[{ mode: "interactive" }, /mode must be "tui", "rpc", "json" or "print", not "interactive"/],
	[{ allowFaults: ["handler"] }, /array of: load-failed/],
	[{ login: "token" }, /login must be "key", "headers", "none", "address", "variables" or/],
	[{ login: { key: "k" } }, /login must be/],
	[{ env: new Map() }, /env must be an object of strings/],
	[{ timeout: 0 }, /timeout must be a positive number/],
	[{ models: [] }, /at least one/],
	[{ mode: "print", terminal: true }, /Only the "tui" mode has a terminal/],
	[{ packages: ["nowhere"] }, /nowhere is not a folder on the real disk/],
	[() => {}, /takes options, such as/],
])("refuses %j", async (options, message) => {
	await expect(createFakePi(options)).rejects.toThrow(message);
});

describe("the installed Pi", () => {
	const manifest = "node_modules/@earendil-works/pi-coding-agent/package.json";

	test("is named, with the version needed, when it is missing", () => {
		expect(() => locatePi(join(tempFolder({}), "test.js"))).toThrow(
			/needs @earendil-works\/pi-coding-agent 1\.3\.0 or later, and it is not installed\.\nInstall it: npm install/,
		);
	});

	test.each(["0.99.1", "1.2.10"])("is refused at %s", (version) => {
		const folder = tempFolder({ [manifest]: JSON.stringify({ version }) });
		expect(() => locatePi(join(folder, "test.js"))).toThrow(`1.3.0 or later, and ${version} is installed.`);
	});
});
