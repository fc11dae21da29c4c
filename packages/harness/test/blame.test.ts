import { expect, test } from "vitest";
import { createFakePi } from "../src/index.ts";
import anonymous from "./fixtures/anonymous.ts";
import { faultOf, start } from "./support.ts";

const THROWS = `export default (pi) => pi.on("session_start", () => { throw new Error("Oops"); });`;

test.for([
	["dist/bundle.js", "@acme/pi-notes"],
	["build/index.min.js", "@acme/pi-notes"],
	["extensions/sync.js", "@acme/pi-notes (sync)"],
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
