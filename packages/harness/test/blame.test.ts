import { join } from "node:path";
import { expect, test } from "vitest";
import { createFakePi } from "../src/index.ts";
import { faultOf as dataOf } from "../src/internal.ts";
import anonymous from "./fixtures/anonymous.ts";
import { faultOf, start } from "./support.ts";

const THROWS = `export default (pi) => pi.on("session_start", () => { throw new Error("Oops"); });`;

test.for([
	["dist/bundle.js", "@acme/pi-notes"],
	["build/index.min.js", "@acme/pi-notes"],
	["extensions/sync.js", "@acme/pi-notes (sync)"],
	["extensions/guard/index.ts", "@acme/pi-notes (guard)"],
	["extensions/audit/src/tool.ts", "@acme/pi-notes (audit/tool)"],
])("a fault in %s names its package", async ([file, name]) => {
	const manifest = JSON.stringify({ name: "@acme/pi-notes", pi: { extensions: [file] } });
	const files = { "notes/package.json": manifest, [`notes/${file}`]: THROWS };
	const fault = await faultOf(createFakePi({ files, settings: { packages: ["~/work/project/notes"] } }));
	expect(fault.message).toBe(`${name} threw in its session_start handler: Oops`);
});

test("a default export with no name is called after the project", async () => {
	expect((await faultOf(createFakePi({ extensions: [anonymous] }))).message).toMatch(/^@pi-testkit\/harness threw/);
});

test.for([
	["ui", (_, ctx) => ctx.ui.confirm("Sure?", "")],
	["processes", (pi) => pi.exec("git", ["status"])],
	["http", () => fetch("https://api.example.test/")],
])("a fault at start-up says to script pi.%s in setup, and a later one doesn't", async ([member, work]) => {
	const on = (event) => (pi) => pi.on(event, async (_, ctx) => void (await work(pi, ctx)));
	const early = await faultOf(createFakePi({ extensions: [on("session_start")], network: "closed" }));
	expect(early.message).toContain(`setup: (pi) => pi.${member}.`);
	const pi = await start({ extensions: [on("agent_start")], network: "closed" });
	expect((await faultOf(pi.fire("agent_start"))).message).not.toContain("setup");
});

const placesOf = (pi) => pi.errors.map((error) => [error.code, dataOf(error).place?.file, dataOf(error).place?.line]);

test("a fault has the extension's line, also where Pi's loader has moved it", async () => {
	const code = `const fail = () => JSON.parse("{");
const ask = (ctx) => ctx.ui.confirm("Sure?", "");
const run = (pi) => pi.exec("git", []);
const leak = () => setInterval(() => {}, 5000);
import { tmpdir } from "node:os";
export default (pi) => {
	pi.on("agent_start", async (_, ctx) => fail(await ask(ctx), await run(pi), leak(tmpdir)));
};`;
	const pi = await start({ files: { ".pi/extensions/a.ts": code }, allowFaults: "all" });
	await pi.fire("agent_start");
	await pi.dispose();
	const file = join(pi.fs.cwd, ".pi/extensions/a.ts");
	expect(placesOf(pi)).toEqual([
		["dialog-unscripted", file, 2],
		["process-unscripted", file, 3],
		["handler-error", file, 1],
		["handle-leaked", file, 4],
	]);
});

test.for([
	["is there", "src/a.ts", 7],
	["is missing", ".pi/extensions/a.js", 1],
])("a built file's map is followed if the source %s", async ([, file, line]) => {
	const map = { version: 3, sources: ["../../src/a.ts"], names: [], mappings: "AAMA" };
	const files = {
		".pi/extensions/a.js": "module.exports = () => void setInterval(() => {}, 5000);\n//# sourceMappingURL=a.js.map\n",
		".pi/extensions/a.js.map": JSON.stringify(map),
		...(line === 7 && { "src/a.ts": "" }),
	};
	const pi = await start({ files });
	expect((await faultOf(pi.dispose())).message).toContain(`Created at ${join(pi.fs.cwd, file)}:${line}\n`);
});
