// What src/memory/volume.ts relies on in memfs, beyond its public API.
import { createRequire } from "node:module";
import { expect, onTestFinished, test } from "vitest";
import * as memory from "../src/memory/volume.ts";

const volume = memory.volume();

function folderWith(files) {
	volume.fromJSON(files, "/inside");
	onTestFinished(() => volume.rmSync("/inside", { recursive: true }));
	return memory.rootEntry().children.get("inside");
}

test("users get the version of memfs that these tests ran on", () => {
	const require = createRequire(import.meta.url);
	expect(require("../../../package.json").dependencies.memfs).toBe(require("memfs/package.json").version);
});

test("the tree shows what the public API has made", () => {
	const folder = folderWith({ b: "text", a: null });
	volume.symlinkSync("b", "/inside/c");
	volume.chownSync("/inside/b", 7, 8);
	const [a, b, c] = memory.childrenOf(folder);
	const { ino, mode } = volume.statSync("/inside/b");
	expect(b).toMatchObject({ name: "b", steps: ["", "inside", "b"], node: { ino, mode, nlink: 1, uid: 7, gid: 8 } });
	expect(b.parent).toBe(folder);
	expect([a.node.isDirectory(), b.node.isFile(), c.node.isSymlink()]).toEqual([true, true, true]);
	expect([b.node.getSize(), String(b.node.getBuffer()), c.node.symlink]).toEqual([4, "text", "b"]);
	b.node.perm = 0o600;
	expect(volume.statSync("/inside/b").mode).toBe(0o100600);
});

test("a descriptor has its entry, flags and position", () => {
	const folder = folderWith({ a: "abc" });
	const fd = volume.openSync("/inside/a", "r+");
	const file = memory.fileOf(fd);
	expect(file.link).toBe(folder.children.get("a"));
	expect([memory.isMemoryDescriptor(fd), file.flags]).toEqual([true, memory.memfsConstants().O_RDWR]);
	file.position = 1;
	volume.writeSync(fd, "X");
	volume.closeSync(fd);
	expect(volume.readFileSync("/inside/a", "utf8")).toBe("aXc");
});

test("a moved folder takes its contents along", () => {
	const [from, to] = memory.childrenOf(folderWith({ "from/file": "text", to: null }));
	memory.moveEntry(from, to, "moved");
	expect(volume.toJSON("/inside")).toEqual({ "/inside/to/moved/file": "text" });
	expect(from.children.get("file").steps).toEqual(["", "inside", "to", "moved", "file"]);
});

test("an inode is freed with its last name", () => {
	const folder = folderWith({ a: null, b: "" });
	volume.linkSync("/inside/b", "/inside/c");
	const kept = memory.childrenOf(folder).map((entry) => {
		memory.removeEntry(entry);
		return entry.node.ino in volume._core.inodes;
	});
	expect([kept, volume.readdirSync("/inside")]).toEqual([[false, true, false], []]);
});
