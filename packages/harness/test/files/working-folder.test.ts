import fs from "node:fs";
import { join, relative } from "node:path";
import { symlink } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { createFakePi } from "../../src/index.ts";
import { startWithProbe } from "../processes/support.ts";
import { piExample, start } from "../support.ts";

describe.each(["memory", "disk"])("in %s", (storage) => {
	test("the working folder is the project, for the extension alone", async () => {
		const before = process.cwd();
		const { pi, asExtension } = await startWithProbe({ storage, files: { ".mcp.json": "{}" } });
		const seen = await asExtension(() => [
			process.cwd(),
			fs.readFileSync(".mcp.json", "utf8"),
			fs.existsSync("package.json"),
		]);
		expect(seen).toEqual([pi.fs.cwd, "{}", false]);
		expect(process.cwd()).toBe(before);
	});

	test("chdir moves relative paths and programs, and leaves ctx.cwd", async () => {
		const { pi, asExtension } = await startWithProbe({ storage, files: { sub: {} } });
		pi.processes.on("make", {});
		await asExtension(() => process.chdir("sub"));
		await asExtension(() => [
			fs.writeFileSync("a", ""),
			process.getBuiltinModule("child_process").execSync("make").length,
		]);
		expect(pi.fs.changes().created).toEqual(["sub/a"]);
		expect([pi.processes.calls[0].cwd, pi.ctx.cwd]).toEqual([join(pi.fs.cwd, "sub"), pi.fs.cwd]);
	});

	test.each([
		["~", "~/a"],
		["..", "~/work/a"],
		["~/new folder", "~/new folder/a"],
		["link", "sub/a"],
	])("launchedIn %s is where a relative path leads", async (launchedIn, created) => {
		if (storage === "disk" && launchedIn === "link") needs("links");
		const { pi, asExtension } = await startWithProbe({ storage, launchedIn, files: { sub: {}, link: symlink("sub") } });
		await asExtension(() => fs.writeFileSync("a", ""));
		expect([pi.fs.changes().created, pi.ctx.cwd]).toEqual([[created], pi.fs.cwd]);
	});
});

test.each([
	["a.txt", "which is a file"],
	["../../..", "leaves the workspace"],
	[5, "must be a folder of the workspace"],
])("launchedIn %s is refused", async (launchedIn, message) => {
	await expect(createFakePi({ launchedIn, files: { "a.txt": "" } })).rejects.toThrow(message);
});

test("relative paths in options count from the test's folder, after a restart too", async () => {
	const here = (path) => relative(process.cwd(), path);
	const pi = await start({
		extensions: [here(piExample("todo.ts"))],
		packages: [here(join(import.meta.dirname, "../../../../examples/minimal"))],
	});
	const loaded = () => pi.agentSession.extensionRunner.getExtensionPaths().filter((path) => path.endsWith(".ts"));
	const expected = [piExample("todo.ts"), expect.stringContaining("minimal")];
	expect(loaded()).toEqual(expected);
	await pi.session.restart();
	expect(loaded()).toEqual(expected);
});
