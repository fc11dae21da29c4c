import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { createPiFs, symlink } from "../src/index.ts";
import { isInMemory, markStarted, resolveIn } from "../src/internal.ts";
import { realFolder, STORAGES, workspace } from "./support.ts";
import { needs } from "./systems.ts";

describe.each(STORAGES)("a workspace in %s", (storage) => {
	test("has a project and Pi's folder inside its home", () => {
		const { home, cwd, agentDir } = workspace(storage);
		expect([cwd, agentDir]).toEqual([join(home, "work/project"), join(home, ".pi/agent")]);
		expect([fs.readdirSync(cwd), fs.readdirSync(agentDir)]).toEqual([[], []]);
		expect(fs.realpathSync(cwd)).toBe(cwd);
		expect(isInMemory(cwd)).toBe(storage === "memory");
	});

	test("holds text, bytes, folders and links", () => {
		if (storage === "disk") needs("links");
		const text = "\uFEFF第一行\r\nsecond";
		const { read, at, home, itself } = workspace(storage, {
			"with space/文件.txt": text,
			"logo.png": new Uint8Array([0, 255, 128]),
			nested: { "a/b": { c: "deep" }, empty: {} },
			"~/.config/x": "home",
			"../AGENTS.md": "above",
			near: symlink("nested/a"),
			far: symlink("~/.config"),
		});
		expect(read("with space/文件.txt")).toBe(text);
		expect([...fs.readFileSync(at("logo.png"))]).toEqual([0, 255, 128]);
		expect([read("near/b/c"), read("far/x"), read("~/work/AGENTS.md")]).toEqual(["deep", "home", "above"]);
		expect(fs.readdirSync(at("nested/empty"))).toEqual([]);
		expect(read(join(home, ".config/x"))).toBe("home");
		expect(resolveIn(itself, "~/.config/x")).toBe(join(home, ".config/x"));
	});

	test("makes a script executable", () => {
		if (storage === "disk") needs("POSIX disk");
		const { at } = workspace(storage, { run: "#!/bin/sh\n", plain: "text" });
		expect([fs.statSync(at("run")).mode & 0o100, fs.statSync(at("plain")).mode & 0o100]).toEqual([0o100, 0]);
	});

	test("writes, overwrites and removes", () => {
		const { write, read, exists, remove } = workspace(storage, { "src/old.ts": "old" });
		write("src/old.ts", "new");
		write("src", { "lib/added.ts": "added" });
		expect([read("src/old.ts"), read("src/lib/added.ts")]).toEqual(["new", "added"]);
		remove("src");
		expect([exists("src"), exists("src/old.ts")]).toEqual([false, false]);
	});

	test.each(["read", "remove", "tree"] as const)("%s of a missing path lists what is there", (member) => {
		const made = workspace(storage, { "src/a.ts": "", "src/b.ts": "" });
		expect(() => made[member]("src/lib/c.ts")).toThrow('The workspace has no "src/lib/c.ts".\nsrc/ has: a.ts, b.ts');
	});

	test("changes() lists files and links by content, without bookkeeping", () => {
		if (storage === "disk") needs("links");
		const made = workspace(storage, { same: "1", edited: "1", gone: "1", link: symlink("same") });
		made.write("same", "1");
		made.write("edited", "2");
		made.remove("gone");
		made.write("link", symlink("edited"));
		made.write("~/.pi/agent", { "todo.json": "[]", "sessions/x/1.jsonl": "{}", "auth.json.lock": "" });
		made.write(".", { "b/new": "", a: "", ".git/HEAD": "ref", "empty/": {} });
		expect(made.changes()).toEqual({
			created: ["a", "b/new", "~/.pi/agent/todo.json"],
			modified: ["edited", "link"],
			deleted: ["gone"],
		});
		markStarted(made.itself);
		expect(made.changes()).toEqual({ created: [], modified: [], deleted: [] });
	});

	test("tree() is the same on every machine", () => {
		if (storage === "disk") needs("links");
		const { tree } = workspace(storage, {
			"src/a.ts": "",
			".git/HEAD": "",
			notes: symlink("~/notes.md"),
			"~/notes.md": "",
			"~/.pi/agent/sessions/1.jsonl": "",
		});
		expect(tree().split("\n")).toEqual([
			"~/",
			"├─ notes.md",
			"└─ work/",
			"   └─ project/",
			"      ├─ .git/",
			"      ├─ notes -> ~/notes.md",
			"      └─ src/",
			"         └─ a.ts",
		]);
		expect(tree("src")).toBe("src/\n└─ a.ts");
	});

	test.each([
		[{ "../../x": "" }, '"../../x" leaves the workspace'],
		[{ "~/../x": "" }, '"~/../x" leaves the workspace'],
		[{ "/etc/x": "" }, '"/etc/x" leaves the workspace'],
		[{ a: { "../../../x": "" } }, "leaves the workspace"],
		[{ a: "", "a/b": "" }, '"a" would be both a file and a folder'],
		[{ "a/b": "", a: "" }, '"a" would be both a file and a folder'],
		[{ "~/.pi": "" }, '"~/.pi" would be both a file and a folder'],
		[{ a: symlink("b"), "a/c": "" }, '"a" is a link'],
		[{ "a/b": "1", a: { b: "2" } }, '"a/b" is given twice'],
		[{ "a.json": { count: 1 } }, "For a JSON file, pass JSON.stringify(value)"],
		[{ "a.json": { name: "text" } }, "For a JSON file, pass JSON.stringify(value)"],
		[{ a: undefined }, '"a" is given undefined'],
		[{ "": "" }, "is not a path"],
	])("refuses %j and leaves nothing behind", (files, message) => {
		const made = vi.spyOn(fs, "mkdtempSync");
		expect(() => createPiFs({ storage, files: { first: "", ...files } })).toThrow(
			expect.objectContaining({ name: "TypeError", message: expect.stringContaining(message) }),
		);
		const left = made.mock.results.filter(({ value }) => fs.existsSync(value));
		made.mockRestore();
		expect(left).toEqual([]);
	});

	test("a write that conflicts with what is there writes nothing", () => {
		const { write, changes } = workspace(storage, { file: "", "folder/a": "" });
		expect(() => write(".", { first: "", "file/b": "" })).toThrow('"file" would be both a file and a folder');
		expect(() => write(".", { first: "", folder: "" })).toThrow('"folder" would be both a file and a folder');
		expect(changes().created).toEqual([]);
	});

	test("reads through a link to the real disk, and never changes what is there", () => {
		if (storage === "disk") needs("links");
		const real = realFolder({ "lib/a.js": "real" });
		const { read, write, remove, at, dispose } = workspace(storage, { one: symlink(real), "in/two": symlink(real) });
		expect(read("one/lib/a.js")).toBe("real");
		expect(fs.realpathSync(at("one/lib"))).toBe(join(real, "lib"));
		for (const change of [() => write("one/lib/a.js", ""), () => write("one/b", ""), () => remove("one/lib")]) {
			expect(change).toThrow("leads through a link");
		}
		write("one", symlink(real));
		remove("one");
		dispose();
		expect(fs.readdirSync(real, { recursive: true })).toEqual(["lib", join("lib", "a.js")]);
		expect(fs.readFileSync(join(real, "lib/a.js"), "utf8")).toBe("real");
	});

	test("is gone once disposed, also with a read-only folder in it", () => {
		const { dispose, read, home, at } = workspace(storage, { "locked/a": "" });
		fs.chmodSync(at("locked"), 0o500);
		dispose();
		dispose();
		expect(fs.existsSync(dirname(home))).toBe(false);
		expect(() => read("a")).toThrow("has been disposed");
	});
});

test("disk storage is in the system's temp folder", () => {
	expect(dirname(dirname(workspace("disk").home))).toBe(fs.realpathSync(tmpdir()));
});

test.each([
	[{ file: {} }, 'has no option "file"'],
	[{ storage: "tmp" }, 'Use "memory" or "disk"'],
	[{ files: ["a"] }, "Pass an object of contents by path"],
	["disk", "Pass { files, storage }"],
])("createPiFs(%j) is refused", (options, message) => {
	expect(() => createPiFs(options)).toThrow(message);
});
