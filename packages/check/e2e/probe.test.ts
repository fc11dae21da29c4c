import { join } from "node:path";
import { extension, PI, pack, TUI, testFixtures, under, useFolders } from "../test/fixtures.ts";

const extensions = (sources, others = {}) =>
	pack({
		...under(
			"extensions",
			Object.fromEntries(Object.entries(sources).map(([name, lines]) => [`${name}.ts`, extension(...lines)])),
		),
		...others,
	});
const on = (event, body) => `pi.on("${event}", async (event, ctx) => { ${body} });`;
const tool = (name, members = "") =>
	`pi.registerTool({ name: "${name}", label: "T", description: "T", parameters: Type.Object({ path: Type.String() }), execute: () => process.exit(9), ${members} });`;
const IMPORTS = ['import { Type } from "typebox";', `import { Text, truncateToWidth } from "${TUI}";`];
const OUTSIDE = JSON.stringify(join(useFolders()(), "debug.log"));
const within = (findings) => findings.map((finding) => finding.replace(/\S+$/, "extensions/$&"));

testFixtures(
	{ timeout: 150, explore: 0 },
	{
		"faults of loading, each under its most specific rule": {
			files: extensions(
				{
					a: ["", 'JSON.parse("{");'],
					c: ['import "absent";'],
					d: ['import "./absent.ts";'],
					e: [`import { Gone } from "${PI}";`, "new Gone();"],
					f: ['pi.registerTool({ name: "bare" });'],
					g: ["const = 1;"],
					h: ['import { x } from "typebox/system";', "x();"],
				},
				{ "extensions/b.ts": "export const activate = () => {};" },
			),
			finds: within([
				"error load-failed a.ts:3",
				"error load-failed b.ts",
				"error import-undeclared c.ts:1",
				"error import-unresolved d.ts:1",
				"error host-export-missing e.ts:1",
				"error tool-invalid f.ts:2",
				"error load-failed g.ts:2",
				"error import-unresolved h.ts:1",
			]),
		},
		"faults of handlers, in whichever mode and step they show": {
			files: extensions({
				a: [on("tool_result", "if (event.isError) event.details.exit.code;")],
				b: [
					on("session_start", 'if (event.reason === "reload") throw new Error("again");'),
					on("session_start", 'if (event.reason === "new") throw new Error("new");'),
				],
				c: [on("session_shutdown", 'if (ctx.mode === "print" && event.reason === "quit") throw new Error("bye");')],
				d: [
					on("turn_end", 'Promise.reject(new Error("loose"));'),
					on("agent_start", 'setTimeout(() => { throw new Error("late"); }, 5);'),
				],
				e: [on("session_start", '(await ctx.ui.input("Name?")).trim();')],
				f: [
					on("session_start", 'pi.on("tool_calls", () => {});'),
					on("input", 'return { text: "x" };'),
					on("context", "return event.messages;"),
				],
				g: ["", on("session_start", "globalThis.kept ??= ctx; globalThis.kept.cwd;")],
				h: ['pi.events.on("ping", () => { throw new Error("pong"); });', on("agent_end", 'pi.events.emit("ping");')],
				i: [on("tool_call", 'if (event.toolName === "grep") event.input.path.length;')],
				j: [
					on("turn_start", 'throw "at " + Math.random();'),
					on("session_before_compact", "return { block: true };"),
					on("session_before_fork", "null.x;"),
					on("session_tree", "null.x;"),
				],
				k: [
					on(
						"session_shutdown",
						'if (ctx.mode === "print" && event.reason === "quit") setTimeout(() => ctx.cwd, 200).unref();',
					),
				],
			}),
			finds: within([
				"error handler-error a.ts:2",
				"error handler-error b.ts:2",
				"error handler-error b.ts:3",
				"error handler-error c.ts:2",
				"error handler-error d.ts:2",
				"error handler-error d.ts:3",
				"error handler-error e.ts:2",
				"warning hang e.ts:2",
				"error event-unknown f.ts:2",
				"error result-ignored f.ts:3",
				"error result-ignored f.ts:4",
				"error stale-context g.ts:3",
				"error handler-error h.ts:2",
				"error handler-error i.ts:2",
				"error handler-error j.ts:2",
				"error result-ignored j.ts:3",
				"error handler-error j.ts:4",
				"error handler-error j.ts:5",
				"error stale-context k.ts:2",
			]),
			says: [/built-in tools/, /a reload/, /new session/, /shutdown, in print mode/],
		},
		"the probe's calls fit Pi's tools, and only the one that is meant to fails": {
			files: extensions({
				a: [
					"const ends = [];",
					on("tool_execution_end", 'ends.push(event.toolName + (event.isError ? "!" : ""));'),
					on("session_shutdown", 'if (event.reason === "reload") throw new Error(ends.join());'),
				],
			}),
			finds: within(["error handler-error a.ts:4"]),
			says: [/handler: read,read!,write,edit,bash\. It happened during a reload\./],
		},
		"what outlives the session": {
			files: extensions({
				a: ["setInterval(() => {}, 500);"],
				b: ['import { watch } from "node:fs";', on("session_start", "watch(ctx.cwd);")],
				c: ['import { createServer } from "node:net";', on("session_start", 'createServer().listen(0, "127.0.0.1");')],
				d: [on("agent_end", "setTimeout(() => {}, 600_000);")],
				e: [on("session_start", "setInterval(() => ctx.cwd, 100);")],
				f: ["const again = () => setTimeout(again, 50);", on("session_start", "again();")],
				g: [
					'import { Worker } from "node:worker_threads";',
					on(
						"session_start",
						'if (ctx.mode === "print" && event.reason === "new") new Worker("setInterval(() => {}, 1000)", { eval: true });',
					),
				],
				h: [
					'import * as net from "node:net";',
					'const server = net.createServer((peer) => peer.unref()).unref(); await new Promise((done) => server.listen(0, "127.0.0.1", done));',
					'net.connect(server.address().port, "127.0.0.1").on("error", () => {});',
				],
				i: [
					'import { createSocket } from "node:dgram";',
					'const bound = () => createSocket("udp4").bind(0, "127.0.0.1"); bound().unref(); bound().close();',
					'createSocket("udp4").bind(0, "127.0.0.1");',
				],
			}),
			finds: within([
				...["a", "b", "c", "d"].map((name) => `error handle-leaked ${name}.ts:2`),
				"error stale-context e.ts:2",
				"error handle-leaked f.ts:2",
				"error handle-leaked g.ts:2",
				"error handle-leaked h.ts:3",
				"error handle-leaked i.ts:3",
			]),
			says: [/interval/, /watcher on \. after/],
		},
		"faults of what is registered and drawn": {
			files: extensions(
				{
					a: [
						...IMPORTS,
						tool("look up"),
						tool("list", "parameters: Type.Array(Type.String())"),
						tool("big", "parameters: Type.Object({ n: Type.BigInt() })"),
					],
					b: [
						...IMPORTS,
						tool("partial", "renderCall: (args) => new Text(args.path.trim())"),
						tool("text", 'renderResult: () => "done"'),
						tool(
							"cut",
							'renderCall: (args) => ({ render: (width) => [(args.path ?? "").slice(0, width)], invalidate() {} })',
						),
						tool("empty", "renderResult: (result) => new Text(result.content[0].text)"),
						tool("failed", "renderResult: (result) => new Text(result.details.hits.join())"),
					],
					c: [
						on(
							"session_start",
							'ctx.ui.setFooter(() => ({ render: (width) => [" ".repeat(width - 50)], invalidate() {} }));',
						),
						on("turn_start", 'ctx.ui.setWidget("busy", () => ({ render: () => ["x".repeat(41)], invalidate() {} }));'),
						on("agent_end", 'ctx.ui.setWidget("busy", undefined);'),
						'pi.registerMessageRenderer("note", (message) => ({ render: () => [message.content], invalidate() {} }));',
					],
					d: [
						'pi.registerShortcut("Ctrl+C", { handler() {} });',
						'pi.registerShortcut("ctrl+a", { handler() {} });',
						'pi.registerCommand("compact", { handler() {} });',
						'pi.registerCommand("notes", { handler() {} });',
					],
					e: [
						'process.stdout.write("loaded\\n");',
						on("before_agent_start", "return { systemPrompt: new Date().toTimeString().slice(0, 5) };"),
					],
					f: [on("resources_discover", 'return { skillPaths: [__dirname + "/../gone", __dirname + "/../more"] };')],
				},
				{ "prompts/notes.md": "Notes", "more/a/SKILL.md": "# No frontmatter" },
			),
			finds: [
				...within([
					"error tool-invalid a.ts:2",
					"warning tool-schema a.ts:3",
					"warning tool-schema a.ts:4",
					"warning renderer-failed b.ts:2",
					"error renderer-failed b.ts:3",
					"error line-too-wide b.ts:4",
					"warning renderer-failed b.ts:5",
					"warning renderer-failed b.ts:6",
					"error renderer-failed c.ts:2",
					"error line-too-wide c.ts:3",
					"error line-too-wide c.ts:5",
					"error shortcut-reserved d.ts:2",
					"warning shortcut-clash d.ts:3",
					"warning command-shadowed d.ts:4",
					"warning console-output e.ts:2",
					"warning prompt-replaced e.ts:3",
					"warning prompt-unstable e.ts:3",
					"error resource-missing f.ts:2",
				]),
				"error skill-dropped more/a/SKILL.md:1",
				"warning command-shadowed prompts/notes.md",
			],
		},
		"healthy look-alikes; and no tool, command or secret is reached": {
			files: extensions(
				{
					timers: [
						"setInterval(() => {}, 100).unref();",
						on("agent_end", "setTimeout(() => { try { ctx.cwd; } catch {} }, 150);"),
						"let timer;",
						on("session_start", "timer = setInterval(() => ctx.cwd, 5);"),
						on("session_shutdown", 'clearInterval(timer); if (event.reason === "quit") console.log("Bye");'),
					],
					output: [
						on(
							"agent_end",
							'if (ctx.hasUI) process.stdout.write("\\x1b]777;notify;Pi;Done\\x07"); else console.log("done");',
						),
					],
					prompt: [on("before_agent_start", "return { systemPrompt: event.systemPrompt + new Date().getFullYear() };")],
					followUp: [
						"let sent;",
						on("agent_end", 'if (!sent) pi.sendUserMessage("More", { deliverAs: "followUp" }); sent = true;'),
					],
					dialog: [
						on(
							"session_start",
							'if (ctx.mode === "tui") (await ctx.ui.custom((_t, _h, _k, done) => ({ render: () => [], invalidate() {}, handleInput: (key) => done({ key }) }))).key.length;',
						),
					],
					drawing: [
						...IMPORTS,
						on(
							"session_start",
							'ctx.ui.setWidget("rule", (tui) => ({ render: () => ["-".repeat(tui.terminal.columns)], invalidate() {} })); ctx.ui.setWidget("text", ["x".repeat(300)]);',
						),
						tool(
							"hits",
							'renderResult: (result, _o, _t, context) => new Text(context.isError ? "failed" : result.details.hits.join())',
						),
						'pi.registerMessageRenderer("note", (message) => new Text(message.details.title));',
					],
					override: [...IMPORTS, tool("read"), 'pi.registerCommand("quit-now", { handler: () => process.exit(9) });'],
					machine: [
						'import { writeFileSync } from "node:fs";',
						'if (Object.keys(process.env).some((name) => /VITEST|_KEY$/.test(name))) throw new Error("The environment leaked");',
						on(
							"session_start",
							'writeFileSync("relative.log", ""); writeFileSync(process.env.HOME + "/.rc", ""); if ((await pi.exec("git", ["status"])).code === 0) throw new Error("git ran");',
						),
					],
				},
				{ "extensions/common.js": `module.exports = (pi) => { require("${TUI}").Text.name; };` },
			),
			finds: [],
		},
		"a missing program excuses what follows from it, and nothing else": {
			files: extensions({
				a: [
					'import { spawn } from "node:child_process";',
					on("session_start", 'spawn("watchman", [], { detached: true }).unref();'),
				],
				b: [
					"let root;",
					on("agent_start", 'const { code, stdout } = await pi.exec("git", ["root"]); if (code === 0) root = stdout;'),
					on("turn_end", "root.trim();"),
				],
				c: [on("tool_result", "event.input.nothing.here;")],
				d: [
					'import { writeFileSync } from "node:fs";',
					on("input", `try { writeFileSync(${OUTSIDE}, ""); } catch {}`),
					on("agent_end", `writeFileSync(${OUTSIDE}, "");`),
				],
			}),
			finds: within([
				"warning spawn-unguarded a.ts:2",
				"warning program-missing b.ts:4",
				"error handler-error c.ts:2",
				"note probe-limited d.ts:3",
			]),
			says: [/without the program watchman/, /or git is missing or fails/],
		},
	},
);
