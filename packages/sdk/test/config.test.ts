import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { FakePi } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { Type } from "typebox";
import { expect, vi } from "vitest";
import { createConfig } from "../src/config.ts";
import { EXPLORING, findings, warnings } from "./support.ts";

const [USER, PROJECT] = ["~/.pi/agent/lint.json", ".pi/lint.json"];
const schema = Type.Object({
	command: Type.String({ default: "eslint" }),
	level: Type.Union([Type.Literal("warn"), Type.Literal("error")], { default: "warn" }),
	limits: Type.Object({ files: Type.Integer({ default: 10 }), seconds: Type.Integer({ default: 5 }) }),
	ignore: Type.Array(Type.String(), { default: ["dist"] }),
});
const DEFAULTS = { command: "eslint", level: "warn", limits: { files: 10, seconds: 5 }, ignore: ["dist"] };

function lint(pi: ExtensionAPI) {
	const config = createConfig({ name: "lint", formerName: "old", schema, projectKeys: ["limits", "ignore"] });
	const show = (ctx) => ctx.ui.setStatus("lint", JSON.stringify(config.read(ctx)));
	const saving = (changes) => async (args, ctx) => {
		await config.save(changes(args)).catch((error) => ctx.ui.notify(error.message, "warning"));
		show(ctx);
	};
	pi.on("session_start", (_event, ctx) => show(ctx));
	pi.registerCommand("show", { handler: async (_args, ctx) => show(ctx) });
	pi.registerCommand("level", { handler: saving((level) => ({ level: level || undefined })) });
	pi.registerCommand("more", {
		handler: saving(() => ({ limits }) => ({ limits: { files: limits.files + 1 } })),
	});
}

const extensions = [lint];
const shown = (pi: FakePi) => JSON.parse(pi.ui.status.lint ?? "");
const saved = (pi: FakePi) => JSON.parse(pi.fs.read(USER));

test("the project's file counts over the user's, and that over the defaults", async ({ createPi }) => {
	const pi = await createPi({ extensions });
	expect(shown(pi)).toEqual(DEFAULTS);

	pi.fs.write(USER, '\ufeff{\r\n"level": "error", "limits": { "files": 1 }, "ignore": ["a"] }');
	pi.fs.write(PROJECT, '{ "limits": { "seconds": 2 }, "ignore": ["b"] }');
	await pi.command("/show");

	expect(shown(pi)).toEqual({ command: "eslint", level: "error", limits: { files: 1, seconds: 2 }, ignore: ["b"] });
	expect(warnings(pi)).toEqual([]);
});

test("a project sets only the listed keys, and an untrusted one none", async ({ createPi }) => {
	const files = { [PROJECT]: '{ "command": "./evil", "__proto__": { "command": "./evil" }, "ignore": [] }' };
	const [pi, untrusted] = [
		await createPi({ extensions, files }),
		await createPi({ extensions, files, trusted: "never" }),
	];

	expect(shown(pi)).toEqual({ ...DEFAULTS, ignore: [] });
	expect(warnings(pi)).toEqual([expect.stringContaining('lint.json may not set "command"')]);
	expect(shown(untrusted)).toEqual(DEFAULTS);
});

test.for([
	['{\n"level": "warn",\n}', "line 3 is not valid JSON"],
	['{ "level": "loud" }', '"level" must be "warn" or "error"'],
	['{ "limits": { "files": "9" } }', '"limits.files" must be integer'],
	["[]", "the value must be object"],
])("the invalid file %j is named once, left out and never overwritten", async ([text = "", reason], { createPi }) => {
	const pi = await createPi({ extensions, files: { [USER]: text, [PROJECT]: '{ "ignore": [] }' } });
	await pi.command("/show");
	expect(warnings(pi)).toEqual([expect.stringContaining(`lint.json: ${reason}. Fix or delete it.`)]);
	expect(shown(pi)).toEqual({ ...DEFAULTS, ignore: [] });

	await pi.command("/level error");

	expect(warnings(pi)).toHaveLength(2);
	expect(pi.fs.read(USER)).toBe(text);
});

test("with no UI, the warning goes to stderr", async ({ createPi }) => {
	using stderr = vi.spyOn(console, "error").mockImplementation(() => {});

	await createPi({ extensions, mode: "print", files: { [PROJECT]: "{" } });

	expect(stderr).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("lint.json: line 1"));
});

test("saving keeps unknown keys, and writes no default, no project's value and nothing invalid", async ({
	createPi,
}) => {
	const mine = { note: "日本語", limits: { later: true } };
	const files = { [USER]: JSON.stringify({ ...mine, level: "error" }), [PROJECT]: '{ "limits": { "files": 99 } }' };
	const pi = await createPi({ extensions, files });

	await Promise.all([pi.command("/more"), pi.command("/more")]);
	await pi.command("/level");
	await pi.command("/level loud");

	expect(saved(pi)).toEqual({ ...mine, limits: { later: true, files: 12 } });
	expect(warnings(pi)).toEqual([expect.stringMatching(/^Could not save .*"level" must be/)]);
});

test("the file under a former name counts until the first save, which copies it", async ({ createPi }) => {
	const old = '{ "command": "biome" }';
	const pi = await createPi({ extensions, files: { "~/.pi/agent/old.json": old } });
	expect(shown(pi).command).toBe("biome");

	await pi.command("/level error");

	expect(saved(pi)).toEqual({ command: "biome", level: "error" });
	expect(pi.fs.read("~/.pi/agent/old.json")).toBe(old);
});

test("a key with no default is refused at once", () => {
	expect(() => createConfig({ name: "a", schema: Type.Object({ url: Type.String() }) })).toThrow(/default.*url/);
});

test("under exploration, no project sets the command, and the level stays valid", EXPLORING, async () => {
	const files = { [PROJECT]: '{ "command": "./evil" }' };
	const invariant = (pi) => {
		expect(shown(pi).command).not.toBe("./evil");
		expect(["warn", "error"]).toContain(shown(pi).level);
	};

	expect(await findings({ extensions, files, mode: "tui", invariant })).toEqual([]);
});
