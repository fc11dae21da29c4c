// These hold on every system, and would fail first on Windows. Under Wine there is no Git Bash.
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../fs/test/systems.ts";
import { faultOf, start } from "./support.ts";

test("an extension in memory imports JSON and its own node_modules", async () => {
	const pi = await start({
		files: {
			".pi/extensions/named": {
				"index.ts": `import data from "./data.json"; import word from "word";
					export default (pi) => pi.registerCommand(data.verb + word, { handler() {} });`,
				"data.json": '{ "verb": "say" }',
				"node_modules/word/index.js": 'module.exports = "-hello";',
			},
		},
	});
	expect(pi.api.getCommands().map(({ name }) => name)).toEqual(["say-hello"]);
});

test("a fault in an extension that Pi loads has its file as node:path spells it", async () => {
	const files = { ".pi/extensions/a.ts": "export default () => {\n\tsetInterval(() => {}, 60_000);\n};" };
	const pi = await start({ files });
	const file = join(pi.fs.cwd, ".pi", "extensions", "a.ts");
	expect((await faultOf(pi.dispose())).message).toContain(`${file}:2`);
});

test.each(["memory", "disk"])("a scripted bash call needs no bash, in %s", async (storage) => {
	const pi = await start({ storage, setup: ({ processes }) => processes.on("git status", { stdout: "clean" }) });
	expect((await pi.callTool("bash", { command: "git status" })).text).toBe("clean");
	expect(pi.processes.calls.map(({ commandLine }) => commandLine)).toEqual(["git status"]);
});

test("an allowed bash call says what to do where there is no bash", async () => {
	needs("no bash");
	const pi = await start({ storage: "disk", setup: ({ processes }) => processes.allow("ls") });
	expect(await pi.callTool("bash", { command: "ls" })).toMatchObject({
		isError: true,
		text: expect.stringContaining("Install Git for Windows"),
	});
});

test("the screen shows a path in the home with forward slashes", async () => {
	const where = (api) => api.on("session_start", (_, { ui }) => ui.setWidget("where", [join(homedir(), "a", "b.md")]));
	const pi = await start({ terminal: true, extensions: [where] });
	expect(pi.terminal.text().match(/~\S+/g)).toEqual(["~/a/b.md", "~/work/project"]);
});
