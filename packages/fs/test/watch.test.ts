import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { symlink } from "../src/index.ts";
import { STORAGES, workspace } from "./support.ts";
import { needs } from "./systems.ts";

const FILES = { "dir/file": "old", "dir/other": "", "dir/sub/deep": "", outside: "", link: symlink("dir/file") };

const write = (path) => (at) => fs.appendFileSync(at(path), "more");
const rename = (from, to) => (at) => fs.renameSync(at(from), at(to));
const remove = (path) => (at) => fs.rmSync(at(path), { recursive: true });
const mkdir = (path) => (at) => fs.mkdirSync(at(path));
const chmod = (path) => (at) => fs.chmodSync(at(path), 0o700);
const link = (from, to) => (at) => fs.linkSync(at(from), at(to));
const atomicSave = [write("dir/tmp"), rename("dir/tmp", "dir/file"), write("dir/file")];
const writeEach = ["dir/file", "dir/other", "dir/sub/deep"].map(write);

/** The path to watch, the changes, and the watcher's options. */
const CASES = {
	"a file that is written": ["dir/file", [write("dir/file"), (at) => fs.writeFileSync(at("dir/file"), "new")]],
	"a file that is saved atomically": ["dir/file", atomicSave],
	"a file that is removed and made again": ["dir/file", [remove("dir/file"), write("dir/file")]],
	"a file that is renamed": ["dir/file", [rename("dir/file", "moved"), write("moved"), write("dir/file")]],
	"a file with a second name": ["dir/file", [link("dir/file", "two"), write("two"), remove("dir/file"), write("two")]],
	"a file by way of a link": ["link", [write("dir/file"), chmod("dir/file")]],
	"a folder with an atomic save": ["dir", atomicSave],
	"a folder's entries": ["dir", [mkdir("dir/new"), chmod("dir/new"), write("dir/sub/deep"), remove("dir/other")]],
	"moves in and out of a folder": ["dir", [rename("outside", "dir/in"), rename("dir/file", "out"), write("out")]],
	"a folder that is renamed": ["dir", [rename("dir", "moved"), write("moved/file"), mkdir("dir"), write("dir/a")]],
	"a folder that is removed and made again": ["dir/sub", [remove("dir/sub"), mkdir("dir/sub"), write("dir/sub/a")]],
	"a tree": ["dir", [...writeEach, mkdir("dir/new"), write("dir/new/a"), remove("dir/other")], { recursive: true }],
	"ignore with a glob": ["dir", writeEach, { ignore: "oth*" }],
	"ignore with a RegExp and a function": ["dir", writeEach, { ignore: [/^f/, (name) => name === "none"] }],
	"ignore in a tree": ["dir", writeEach, { recursive: true, ignore: "sub" }],
	"names as bytes": ["dir", writeEach, { encoding: "hex" }],
};

/** The events after each change. One inotify queue serves the process, so a marker's event comes after them all. */
async function eventsOf(storage, [path, changes, options]) {
	const { at } = workspace(storage, { ...FILES, marker: "" });
	const seen = [];
	const watcher = fs.watch(at(path), options, (...event) => seen.at(-1).push(event.join(" ")));
	for (const change of changes) {
		seen.push([]);
		change(at);
		await new Promise((resolve) => {
			const marker = fs.watch(at("marker"), () => resolve(marker.close()));
			write("marker")(at);
		});
		await setTimeout();
	}
	watcher.close();
	return seen;
}

test.each(Object.entries(CASES))("watching %s is as on disk", async (_, row) => {
	needs("Linux");
	const disk = await eventsOf("disk", row);
	expect(disk.flat()).not.toEqual([]);
	expect(await eventsOf("memory", row)).toEqual(disk);
});

test("a watcher on a file hears nothing after an atomic save", async () => {
	expect((await eventsOf("memory", ["dir/file", atomicSave])).at(-1)).toEqual([]);
});

test.each([{}, { throwIfNoEntry: false }, { ignore: 5 }])(
	"watching a missing path with %o is as on disk",
	(options) => {
		const [memory, disk] = STORAGES.map((storage) => {
			const { at, cwd } = workspace(storage);
			try {
				return fs.watch(at("missing"), options).close();
			} catch (error) {
				return error.message.replace(cwd, "");
			}
		});
		expect(memory).toEqual(disk);
	},
);
