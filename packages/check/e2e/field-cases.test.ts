/** A small case of each kind that the explorer once got wrong on a published package. */
import { extension, PI, pack, testFixtures } from "../test/fixtures.ts";

const withFiles = (...lines) =>
	extension('import * as fs from "node:fs";', `import { getAgentDir } from "${PI}";`, ...lines);
const rewriting = (name) =>
	`() => { const file = getAgentDir() + "/${name}"; try { JSON.parse(fs.readFileSync(file, "utf8")); } catch { fs.writeFileSync(file, "{}"); } }`;

testFixtures(
	{ timeout: 150 },
	{
		"a record that the package keeps unasked is no file of the user's": {
			files: pack({
				"extensions/a.ts": withFiles(
					`pi.on("session_start", ${rewriting("a.json")});`,
					`pi.registerCommand("save", { handler: ${rewriting("b.json")} });`,
				),
			}),
			finds: ["warning file-overwritten extensions/a.ts:3"],
		},
		"printing is intended when a variable asks for it": {
			files: pack({
				"extensions/a.ts": extension(
					'pi.on("agent_end", () => void (process.env.NOTES_DEBUG && console.log("ended")));',
					'pi.on("turn_end", () => void (process.env.NOTES_QUIET || console.log("turn")));',
				),
			}),
			finds: ["warning console-output extensions/a.ts:3"],
		},
		"a quote is not cut inside the path of a temp folder": {
			files: pack({
				"extensions/a.ts": withFiles(`pi.on("agent_end", () => console.log("${"word ".repeat(12)}" + getAgentDir()));`),
			}),
			finds: ["warning console-output extensions/a.ts:2"],
			says: [/word ~\/\.pi\/agent"/],
		},
		"a screen that a library opens is reported at its command": {
			files: pack(
				{
					"extensions/a.ts": extension(
						'import { open } from "menus";',
						'pi.registerCommand("menu", { handler: (args, ctx) => (pi.appendEntry("menu", args), open(ctx)) });',
						'pi.registerCommand("other", { handler: (_, ctx) => ctx.mode === "never" && ctx.ui.custom() });',
					),
					"node_modules/menus/package.json": '{ "name": "menus", "version": "1.0.0", "type": "module" }',
					"node_modules/menus/index.js":
						"export const open = (ctx) => ctx.ui.custom((_, __, ___, done) => ({ render: () => [], invalidate() {}, handleInput: done }));",
				},
				{ dependencies: { menus: "1" }, bundleDependencies: ["menus"] },
			),
			finds: ["warning screen-unavailable extensions/a.ts:2"],
		},
		"a file that users don't get is one finding, and an error where that shows": {
			files: pack(
				{
					"extensions/a.ts": withFiles(
						'pi.on("agent_end", () => void fs.readFileSync(new URL("../data/a.txt", import.meta.url)));',
						'const [later, own] = [new URL("../data/b.txt", import.meta.url), new URL("../.env", import.meta.url)];',
					),
					"data/a.txt": "a",
					"data/b.txt": "b",
					".env": "KEY=1",
				},
				{ files: ["extensions"] },
			),
			finds: ["error file-unshipped extensions/a.ts:2", "warning file-unshipped extensions/a.ts:3"],
			says: [/Publish data\/a.txt: add it to "files"/],
		},
		"an undeclared import that the author has, or Pi, doesn't hide the other bugs": {
			files: pack({
				"extensions/a.ts": extension('import "mine"; import "yaml";', 'pi.on("turn_end", () => null.x);'),
				"node_modules/mine/package.json": '{ "name": "mine", "version": "1.0.0" }',
				"node_modules/mine/index.js": "",
			}),
			finds: [
				"error import-undeclared extensions/a.ts:1",
				"error import-undeclared extensions/a.ts:1",
				"error handler-error extensions/a.ts:2",
			],
		},
		"a record that the package replaces at each reload is its own, even when a command writes it": {
			files: pack({
				"extensions/a.ts": withFiles(
					'const file = getAgentDir() + "/pending.json";',
					'const save = () => { try { JSON.parse(fs.readFileSync(file, "utf8")); } catch {} fs.writeFileSync(file + ".new", "{}"); fs.renameSync(file + ".new", file); };',
					'pi.on("session_start", ({ reason }) => { if (reason === "reload") save(); });',
					'pi.registerCommand("mark", { handler: save });',
				),
			}),
			finds: [],
		},
		"a warning about a damaged file is printed over the terminal": {
			files: pack({
				"extensions/a.ts": withFiles(
					'const file = getAgentDir() + "/a.json";',
					'pi.on("session_start", () => { try { if (fs.existsSync(file)) JSON.parse(fs.readFileSync(file, "utf8")); } catch (error) { console.warn("Bad file", error); } });',
				),
			}),
			finds: ["warning console-output extensions/a.ts:3"],
			says: [/when ~\/.pi\/agent\/a.json has a syntax error/],
		},
		"a world in which Pi doesn't start, after a file was written, doesn't end the check": {
			files: pack({
				"extensions/a.ts": withFiles(
					'fs.writeFileSync(getAgentDir() + "/a.log", "");',
					'if (process.env.NOTES_MODE) throw new Error("There is no such mode.");',
				),
			}),
			finds: [],
		},
		"the model calls a tool in a session of the package's own": {
			files: pack({
				"extensions/a.ts": extension(
					`import { createAgentSession, SessionManager } from "${PI}";`,
					'pi.registerCommand("side", { async handler(_, ctx) { const { session } = await createAgentSession({ model: ctx.model, sessionManager: SessionManager.inMemory() }); let call; session.subscribe((event) => { if (event.type === "tool_execution_start") call = event; }); await session.prompt("Look"); session.dispose(); if (call) ctx.ui.notify("It read " + call.args.file); } });',
				),
			}),
			finds: ["warning drawn-undefined extensions/a.ts:2"],
		},
		"a missing member that crashes at every turn is one finding": {
			files: pack({ "extensions/a.ts": extension('pi.on("turn_end", (event) => event.usage.total);') }),
			finds: ["error api-mismatch extensions/a.ts:2"],
		},
	},
);
