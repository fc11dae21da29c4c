import { once } from "node:events";
import { createServer } from "node:net";
import { extension, pack, TUI, testFixtures } from "../test/fixtures.ts";

async function findClosedPort() {
	const server = createServer().listen(0, "127.0.0.1");
	await once(server, "listening");
	const { port } = server.address();
	await once(server.close(), "close");
	return port;
}

const PORT = await findClosedPort();
const FETCH = `fetch("http://127.0.0.1:${PORT}")`;
const LISTEN = 'createServer().listen(port, "127.0.0.1")';
/** Declares a `port` that is free at first, and the same each time that the extension loads. */
const withPort = (key) => [
	'import { once } from "node:events";',
	'import { createServer } from "node:net";',
	`const port = (globalThis.${key} ??= await new Promise((done) => { const s = createServer().listen(0, "127.0.0.1", () => { const { port } = s.address(); s.close(() => done(port)); }); }));`,
];
const on = (event, body) => `pi.on("${event}", async (event, ctx) => { ${body} });`;
const tool = (name, schema, text) =>
	`pi.registerTool({ name: "${name}", description: "T", parameters: Type.Object({ value: ${schema} }), execute() {}, renderCall: ({ value }) => new Text(value ? ${text} : "") });`;

testFixtures(
	{ timeout: 150, explore: 0 },
	{
		"a server that can't be reached excuses what follows from it, however the error is wrapped": {
			files: pack({
				"extensions/a.ts": extension(on("session_start", `await ${FETCH};`)),
				"extensions/b.ts": extension(
					on("agent_start", `await ${FETCH}.catch((cause) => { throw new Error("Down", { cause }); });`),
				),
				"extensions/c.ts": extension(on("turn_start", `await Promise.any([${FETCH}]);`)),
				"extensions/d.ts": extension(on("input", `await ${FETCH}.catch(() => {});`), on("agent_end", "null.x;")),
			}),
			finds: [
				"warning server-unguarded extensions/a.ts:2",
				"warning server-unguarded extensions/b.ts:2",
				"warning server-unguarded extensions/c.ts:2",
				"error handler-error extensions/d.ts:3",
			],
			says: Array(3).fill(/server can't be reached/),
		},
		"the words of an error decide nothing": {
			files: pack({
				"extensions/a.ts": extension(
					on("session_start", 'throw new Error("cache fetch failed");'),
					on("agent_start", 'throw new Error("cache is empty");'),
					on("agent_end", 'throw new Error("spawn git ENOENT");'),
				),
				"extensions/b.ts": extension(
					'import { Type } from "typebox";',
					tool("one", "Type.String()", '(() => { throw new Error("preview failed to draw"); })()'),
					tool("two", "Type.String()", '(() => { throw new Error("no preview"); })()'),
					`import { Text } from "${TUI}";`,
				),
			}),
			finds: [
				...[2, 3, 4].map((line) => `error handler-error extensions/a.ts:${line}`),
				...[2, 3].map((line) => `warning renderer-failed extensions/b.ts:${line}`),
			],
		},
		"a stale ctx comes with its step, mode and cause, and a removed event with its successor": {
			files: pack({
				"extensions/a.ts": extension(
					on(
						"session_shutdown",
						'if (ctx.mode === "rpc" && event.reason === "reload") Promise.resolve().then(() => new Promise(setImmediate)).then(() => new Promise((done) => setTimeout(done, 1))).then(() => ctx.cwd);',
					),
					on("session_switch", ""),
				),
			}),
			finds: ["error stale-context extensions/a.ts:2", "error event-unknown extensions/a.ts:3"],
			says: [/It happened during .*, in rpc mode\. Await the promise/, /successor: session_start, where event.reason/],
		},
		"the probe's own arguments and folders are not held against a package": {
			files: pack({
				"extensions/a.ts": extension(
					'import { Type } from "typebox";',
					`import { Text } from "${TUI}";`,
					tool("tuple", "Type.Tuple([Type.Number(), Type.String()])", "value[0].toFixed() + value[1].trim()"),
					tool("url", "Type.String()", "new URL(value).host"),
					tool("json", "Type.String()", "JSON.parse(value).title"),
				),
				"extensions/b.ts": extension(on("session_start", 'throw new Error("No " + ctx.cwd + "/notes.json");')),
			}),
			finds: [
				"warning tool-schema extensions/a.ts:2",
				"warning renderer-failed extensions/a.ts:3",
				"warning renderer-failed extensions/a.ts:4",
				"error handler-error extensions/b.ts:2",
			],
			says: [/tuple/, /Invalid URL/, /JSON/, /No \.\/notes\.json/],
		},
	},
);

testFixtures(
	{},
	{
		"a port that the package itself still holds": {
			files: pack({
				"extensions/leaks.ts": extension(...withPort("leaks"), on("session_start", `${LISTEN};`)),
				"extensions/once.ts": extension(
					...withPort("once"),
					on("session_start", `if (event.reason === "startup") await once(${LISTEN}.unref(), "listening");`),
				),
			}),
			finds: ["error handle-leaked extensions/leaks.ts:3", "note probe-limited extensions/once.ts:3"],
			says: [/port is still taken/, /second Pi/],
		},
	},
);
