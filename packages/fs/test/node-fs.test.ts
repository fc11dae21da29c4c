import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import { join, toNamespacedPath } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { mock } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { symlink } from "../src/index.ts";
import { realFolder, STORAGES, workspace } from "./support.ts";
import { isWindows, needs } from "./systems.ts";

describe.each(STORAGES)("node:fs in %s", (storage) => {
	test("takes URLs, Buffers and untidy paths", () => {
		const { at, cwd } = workspace(storage, { "a b/c": "text", deep: {} });
		const paths = [
			pathToFileURL(at("a b/c")),
			Buffer.from(at("a b/c")),
			`${cwd}//./deep/../a b/c`,
			toNamespacedPath(at("a b/c")),
		];
		expect(paths.map((path) => fs.readFileSync(path, "utf8"))).toEqual(["text", "text", "text", "text"]);
	});

	test("follows a link before .., and takes a closing slash for a folder", () => {
		needs("POSIX paths");
		const { at, cwd } = workspace(storage, { "a b/c": "text", "deep/link": symlink("../a b") });
		expect(fs.readFileSync(`${cwd}//./deep/link/../a b/c`, "utf8")).toBe("text");
		expect(() => fs.statSync(`${at("a b/c")}/`)).toThrow("ENOTDIR");
	});

	test("fails with Node's own errors", async () => {
		const { at, cwd } = workspace(storage, { file: "" });
		await expect(fs.promises.readFile(at("no"))).rejects.toMatchObject({
			message: `ENOENT: no such file or directory, open '${at("no")}'`,
			code: "ENOENT",
			errno: isWindows ? -4058 : -2,
			syscall: "open",
			path: at("no"),
		});
		expect(() => fs.readFileSync(cwd)).toThrow("EISDIR");
		expect(() => fs.mkdirSync(at("file"), { recursive: true })).toThrow("EEXIST");
		expect(() => fs.writeFileSync(at("file"), { not: "text" })).toThrow(TypeError);
		await expect(fs.promises.readFile(at("file"), { signal: AbortSignal.abort() })).rejects.toMatchObject({
			name: "AbortError",
		});
	});

	test("refuses the names and flags that a disk refuses", () => {
		if (storage === "disk") needs("POSIX disk");
		const { at, cwd } = workspace(storage);
		expect(() => fs.writeFileSync(at("文".repeat(86)), "")).toThrow("ENAMETOOLONG");
		expect(() => fs.writeFileSync(at("a\0b"), "")).toThrow("without null bytes");
		expect(() => fs.writeFileSync(at("a"), "", { flag: "append" })).toThrow("'flags' is invalid");
		fs.writeFileSync(at("文".repeat(85)), "");
		expect(fs.readdirSync(cwd)).toHaveLength(1);
	});

	test("follows a link before .. in only the native forms of realpath", async () => {
		needs("POSIX paths");
		const { at, cwd } = workspace(storage, { "deep/er": {}, link: symlink("deep/er") });
		const path = `${cwd}/link/..`;
		expect([fs.realpathSync(path), await promisify(fs.realpath)(path)]).toEqual([cwd, cwd]);
		expect([fs.realpathSync.native(path), await fs.promises.realpath(path)]).toEqual([at("deep"), at("deep")]);
	});

	test("gives Node's own Stats and Dirent", () => {
		const { at, cwd } = workspace(storage, { "sub/file": "four" });
		const stats = fs.statSync(at("sub/file"));
		expect(stats).toBeInstanceOf(fs.Stats);
		expect(stats.mtime.getTime()).toBe(Math.round(stats.mtimeMs));
		const big = fs.statSync(at("sub/file"), { bigint: true });
		expect([big.size, big.isFile(), big.mtimeNs / 1_000_000n]).toEqual([4n, true, big.mtimeMs]);
		expect(fs.readdirSync(cwd, { withFileTypes: true })[0]).toBeInstanceOf(fs.Dirent);
		expect(fs.readdirSync(cwd, { recursive: true })).toEqual(["sub", join("sub", "file")]);
		if (storage === "disk") needs("access times");
		fs.utimesSync(at("sub/file"), 1, new Date(5000));
		expect(fs.statSync(at("sub/file"))).toMatchObject({ atimeMs: 1000, mtimeMs: 5000 });
	});

	test("enters links in the recursive listings in which Node does", async () => {
		if (storage === "disk") needs("links");
		const { cwd } = workspace(storage, { "d/a": "", link: symlink("d"), broken: symlink("no") });
		expect(fs.readdirSync(cwd, { recursive: true }).sort()).toEqual([
			"broken",
			"d",
			join("d", "a"),
			"link",
			join("link", "a"),
		]);
		const entries = await fs.promises.readdir(cwd, { recursive: true, withFileTypes: true });
		expect(entries).toHaveLength(Number.parseInt(process.versions.node, 10) < 26 ? 4 : 5);
	});

	test("keeps modes", () => {
		if (storage === "disk") needs("POSIX disk");
		const { at, read } = workspace(storage);
		fs.writeFileSync(at("secret"), "written", { mode: 0o400 });
		expect([read("secret"), fs.statSync(at("secret")).mode & 0o777]).toEqual(["written", 0o400]);
		expect(() => fs.accessSync(at("secret"), fs.constants.X_OK)).toThrow("EACCES");
	});

	test("a recursive rm of a link leaves its target", () => {
		if (storage === "disk") needs("links");
		const { at, read } = workspace(storage, { "kept/a": "a", link: symlink("kept") });
		fs.rmSync(at("link"), { recursive: true });
		expect(read("kept/a")).toBe("a");
	});

	test("writes iterables and streams", async () => {
		const { at, read } = workspace(storage);
		await fs.promises.writeFile(at("a"), ["one", Buffer.from("two")]);
		await fs.promises.appendFile(at("a"), Readable.from(["three"]));
		await pipeline(fs.createReadStream(at("a"), { start: 3 }), fs.createWriteStream(at("b")));
		expect([read("a"), read("b")]).toEqual(["onetwothree", "twothree"]);
		const [error] = await once(fs.createReadStream(at("no")), "error");
		expect(error.code).toBe("ENOENT");
	});

	test("has file handles", async () => {
		const { at, read } = workspace(storage);
		const handle = await fs.promises.open(at("log"), "w+");
		expect(await handle.write("one\n")).toMatchObject({ bytesWritten: 4 });
		await handle.writev([Buffer.from("tw"), Buffer.from("o\n")]);
		await fs.promises.writeFile(handle, "three and more");
		await handle.truncate(13);
		await handle.sync();
		const { bytesRead, buffer } = await handle.read({ position: 4, length: 3 });
		expect([buffer.toString("utf8", 0, bytesRead), (await handle.stat()).size]).toEqual(["two", 13]);
		expect(await text(handle.createReadStream({ start: 8, autoClose: false }))).toBe("three");
		const lines = [];
		for await (const line of handle.readLines({ start: 0 })) lines.push(line);
		await handle.close();
		expect([lines, read("log")]).toEqual([["one", "two", "three"], "one\ntwo\nthree"]);
		await expect(handle.stat()).rejects.toMatchObject({ code: "EBADF" });
	});

	test("has opendir, mkdtemp, blobs, globs and promisified forms", async () => {
		const { at, cwd } = workspace(storage, { "a.md": "A", "sub/b.md": "", "sub/c.txt": "" });
		const names = (await Array.fromAsync(await fs.promises.opendir(cwd))).map(({ name }) => name);
		expect(names.sort()).toEqual(["a.md", "sub"]);
		expect(await (await fs.openAsBlob(at("a.md"))).text()).toBe("A");
		expect(fs.globSync("**/*.md", { cwd }).sort()).toEqual(["a.md", join("sub", "b.md")]);
		expect(await Array.fromAsync(fs.promises.glob(`${cwd}/sub/*.txt`))).toEqual([at("sub/c.txt")]);
		expect(await promisify(fs.exists)(at("a.md"))).toBe(true);
		expect(await promisify(fs.realpath.native)(at("sub/.."))).toBe(cwd);
		const folders = [fs.mkdtempSync(at("t-")), await fs.promises.mkdtemp(at("t-"))];
		expect(new Set(folders.filter((folder) => fs.statSync(folder).isDirectory())).size).toBe(2);
	});

	test("copies and moves to and from the real disk", async () => {
		const real = realFolder({ "in/a": "a", "in/skip": "", "in/sub/b": "b", moved: "m" });
		const { at, tree, read, exists } = workspace(storage);
		await fs.promises.cp(join(real, "in"), at("copy"), {
			recursive: true,
			filter: async (from) => !from.endsWith("skip"),
		});
		fs.renameSync(join(real, "moved"), at("copy/a"));
		expect([tree("copy"), read("copy/a")]).toEqual(["copy/\n├─ a\n└─ sub/\n   └─ b", "m"]);
		fs.copyFileSync(at("copy/a"), join(real, "a"));
		await fs.promises.rename(at("copy"), join(real, "out"));
		expect([fs.readdirSync(real), exists("copy")]).toEqual([["a", "in", "out"], false]);
		expect(fs.readFileSync(join(real, "out/sub/b"), "utf8")).toBe("b");
		expect(() => fs.cpSync(join(real, "in"), at("copy"))).toThrow(expect.objectContaining({ code: "ERR_FS_EISDIR" }));
	});

	test("copies a file onto itself without losing it", () => {
		const { at, read } = workspace(storage, { a: "kept" });
		fs.copyFileSync(at("a"), at("a"));
		expect(read("a")).toBe("kept");
	});

	test("tells a watcher of changes, on a later turn", async () => {
		const { at, write } = workspace(storage, { "dir/old": "" });
		const events = [];
		const watcher = fs.watch(at("dir"), (...event) => events.push(event.join(" ")));
		onTestFinished(() => watcher.close());
		write("elsewhere", "");
		write("dir/old", "new");
		fs.renameSync(at("dir/old"), at("dir/new"));
		expect(events).toEqual([]);
		await vi.waitFor(() => expect([...new Set(events)]).toEqual(["change old", "rename old", "rename new"]), 20_000);
		expect(() => fs.watch(at("no"))).toThrow("ENOENT");
	});

	test("has promises.watch and watchFile", async () => {
		const { at, cwd, write, read } = workspace(storage, { a: "" });
		const grow = setInterval(() => write("a", `${read("a")}.`), 10);
		onTestFinished(() => clearInterval(grow));
		for await (const event of fs.promises.watch(cwd)) {
			expect(event).toEqual({ eventType: "change", filename: "a" });
			break;
		}
		const poller = fs.watchFile(at("a"), { interval: 5 }, () => {});
		const [current, previous] = await once(poller, "change");
		fs.unwatchFile(at("a"));
		expect(current.mtimeMs).toBeGreaterThanOrEqual(previous.mtimeMs);
		expect([current.isFile(), poller.listenerCount("change")]).toEqual([true, 0]);
	});

	test("require finds its files", () => {
		const { at } = workspace(storage, { "a.cjs": 'module.exports = require("./data").n', "data.json": '{"n":1}' });
		expect(createRequire(import.meta.url)(at("a.cjs"))).toBe(1);
	});

	test.each([
		["vitest's", () => vi.useFakeTimers({ now: 0 }), () => vi.useRealTimers()],
		["node:test's", () => mock.timers.enable(), () => mock.timers.reset()],
	])("answers under %s fake timers, with real times", async (_, fake, restore) => {
		const before = Date.now();
		fake();
		try {
			const { at } = workspace(storage);
			await pipeline(Readable.from(["a"]), fs.createWriteStream(at("a")));
			expect(await fs.promises.readFile(at("a"), "utf8")).toBe("a");
			expect((await promisify(fs.stat)(at("a"))).mtimeMs).toBeGreaterThan(before - 60_000);
		} finally {
			restore();
		}
	});
});

test("in memory, every write moves the file's time on", () => {
	const { at, write } = workspace("memory");
	const times = Array.from({ length: 50 }, () => {
		write("a", "same size");
		return fs.statSync(at("a")).mtimeMs;
	});
	expect(new Set(times).size).toBe(50);
});

test("in memory, permissions hold for every user, root too", () => {
	const { at } = workspace("memory", { "folder/file": "" });
	fs.chmodSync(at("folder/file"), 0o000);
	fs.chmodSync(at("folder"), 0o500);
	expect(() => fs.readFileSync(at("folder/file"))).toThrow("EACCES");
	expect(() => fs.writeFileSync(at("folder/new"), "")).toThrow("EACCES");
	expect(() => fs.unlinkSync(at("folder/file"))).toThrow("EACCES");
});

test("in memory, a write that nobody awaits has not happened yet", async () => {
	const { at, exists } = workspace("memory");
	const writing = fs.promises.writeFile(at("a"), "");
	await Promise.resolve();
	expect(exists("a")).toBe(false);
	await writing;
	expect(exists("a")).toBe(true);
});
