import { spawnSync } from "node:child_process";
import { symlink } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { faultOf, start } from "../support.ts";
import { STORAGES } from "./support.ts";

const isInstalled = (...programs: string[]) => programs.some((program) => !spawnSync(program, ["--version"]).error);

const tools = ["read", "bash", "edit", "write", "ls", "find", "grep"];
const files = {
	".gitignore": "dist/\n*.log\n",
	".hidden.ts": "",
	"README.md": "needle",
	"debug.log": "",
	"dist/out.ts": "",
	linked: symlink("src"),
	src: { "a.ts": "", "B.TS": "", "名 字.ts": "", "lib/c.ts": "", ".gitignore": "!kept.log", "kept.log": "" },
};

describe.each(STORAGES)("in %s", (storage) => {
	test("ls lists a folder, also after a reload", async () => {
		const pi = await start({ storage, tools, files });
		await pi.session.reload();
		expect((await pi.callTool("ls", { path: "src/lib/.." })).text).toBe(
			".gitignore\na.ts\nB.TS\nkept.log\nlib/\n名 字.ts",
		);
	});

	// The same table for the kit's fd and the real one.
	test.runIf(storage === "memory" || isInstalled("fd", "fdfind")).each([
		[{ pattern: "*.ts" }, [".hidden.ts", "src/B.TS", "src/a.ts", "src/lib/c.ts", "src/名 字.ts"]],
		[{ pattern: "*.TS" }, ["src/B.TS"]],
		[{ pattern: "src/**/c.ts" }, ["src/lib/c.ts"]],
		[{ pattern: "src/lib/**" }, ["src/lib/c.ts"]],
		[{ pattern: "{a,c}.ts" }, ["src/a.ts", "src/lib/c.ts"]],
		[{ pattern: "*.log" }, ["src/kept.log"]],
		[{ pattern: "li*" }, ["linked", "src/lib/"]],
		[{ pattern: "*", path: "src/lib" }, ["c.ts"]],
		[{ pattern: "*", path: "dist" }, ["out.ts"]],
		[{ pattern: "*.py" }, ["No files found matching pattern"]],
	])("find %j", async (args, found) => {
		const pi = await start({ storage, tools, files: { ...files, ".git": {} } });
		expect((await pi.callTool("find", args)).text.split("\n").sort()).toEqual(found);
	});
});

test("in memory, find fails for a missing folder", async () => {
	const pi = await start({ tools });
	expect(await pi.callTool("find", { pattern: "*", path: "no" })).toMatchObject({ isError: true });
});

test("in memory, grep names the remedy", async () => {
	const pi = await start({ tools, files });
	expect(await faultOf(pi.callTool("grep", { pattern: "needle" }))).toMatchObject({
		code: "needs-disk",
		message: expect.stringContaining('storage: "disk"'),
	});
});

test.runIf(isInstalled("rg"))("on disk, grep searches", async () => {
	const pi = await start({ storage: "disk", tools, files });
	expect((await pi.callTool("grep", { pattern: "needle" })).text).toBe("README.md:1: needle");
});

test("on disk, an allowed bash command changes the workspace", async () => {
	needs("POSIX programs");
	const pi = await start({ storage: "disk", files });
	pi.processes.allow("cp");
	await pi.callTool("bash", { command: "cp README.md copy.md" });
	expect(pi.fs.changes().created).toEqual(["copy.md"]);
});
