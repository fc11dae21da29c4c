import fs from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createPiFs, symlink } from "../src/index.ts";
import { STORAGES } from "./support.ts";
import { needs } from "./systems.ts";

const name = fc.constantFrom("a", "b", "名 c");
const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
const text = fc.constantFrom("", "x", "longer text", "中文\r\n");
const { tree } = fc.letrec((tie) => ({
	tree: fc.dictionary(name, fc.oneof({ maxDepth: 3 }, text, path.map(symlink), tie("tree"), tie("tree")), {
		noNullPrototype: true,
	}),
}));

const kindOf = (entry) => (entry.isSymbolicLink() ? "link" : entry.isDirectory() ? "folder" : "file");
const describeStats = (stats) => [kindOf(stats), stats.isFile() && [stats.size, stats.nlink]];

/** Makes one call in the given form, such as `io("stat", path)`. */
const FORMS = {
	sync: (call, ...args) => fs[`${call}Sync`](...args),
	promise: (call, ...args) => fs.promises[call](...args),
	callback: (call, ...args) =>
		new Promise((resolve, reject) => fs[call](...args, (error, value) => (error ? reject(error) : resolve(value)))),
};

const CALLS = {
	readFile: (io, { from }) => io("readFile", from, "utf8"),
	writeFile: (io, { from, text, flag }) => io("writeFile", from, `${text}.`, { flag }),
	appendFile: (io, { from, text }) => io("appendFile", from, text),
	truncate: (io, { from }) => io("truncate", from, 3),
	mkdir: (io, { from }) => io("mkdir", from),
	// Node's three forms disagree on the code for a link that leads nowhere.
	mkdirp: (io, { from }) => (async () => io("mkdir", from, { recursive: true }))().catch(() => "failed"),
	readdir: async (io, { from }) =>
		(await io("readdir", from, { withFileTypes: true })).map((entry) => [entry.name, entry.parentPath, kindOf(entry)]),
	stat: async (io, { from }) => describeStats(await io("stat", from)),
	lstat: async (io, { from }) => describeStats(await io("lstat", from)),
	access: (io, { from }) => io("access", from),
	exists: (_, { from }) => fs.existsSync(from),
	realpath: (_, { from }) => fs.realpathSync.native(from),
	readlink: (io, { from }) => io("readlink", from),
	symlink: (io, { from, target }) => io("symlink", target, from),
	link: (io, { from, to }) => io("link", from, to),
	rename: (io, { from, to }) => io("rename", from, to),
	// Given a folder, Node deletes the target before it fails.
	copyFile: (io, { from, to }) => fs.statSync(from).isFile() && io("copyFile", from, to),
	unlink: (io, { from }) => io("unlink", from),
	rmdir: (io, { from }) => io("rmdir", from),
	rm: (_, { from, recursive, force }) => fs.promises.rm(from, { recursive, force }),
	descriptor(_, { from, flag, text }) {
		const fd = fs.openSync(from, flag);
		try {
			return [fs.writeSync(fd, text), fs.writeSync(fd, "!", 1), fs.readSync(fd, Buffer.alloc(4), 0, 4, 0)];
		} finally {
			fs.closeSync(fd);
		}
	},
};

const step = fc.record({
	call: fc.constantFrom(...Object.keys(CALLS)),
	form: fc.constantFrom(...Object.keys(FORMS)),
	from: path,
	to: path,
	target: path,
	text,
	flag: fc.constantFrom("w", "wx", "a", "a+", "r", "r+", "w+"),
	recursive: fc.boolean(),
	force: fc.boolean(),
});

async function play(storage, files, steps) {
	const made = createPiFs({ storage, files });
	try {
		const outcomes = [];
		for (const { call, form, from, to, ...rest } of steps) {
			const args = { ...rest, from: join(made.cwd, from), to: join(made.cwd, to) };
			const outcome = await (async () => CALLS[call](FORMS[form], args))().catch((error) => error.code ?? error);
			outcomes.push(JSON.stringify([call, outcome]).replaceAll(made.cwd, ""));
		}
		const changes = made.changes();
		const isFile = (file) => fs.lstatSync(join(made.cwd, file)).isFile();
		const texts = [...changes.created, ...changes.modified].filter(isFile).map(made.read);
		return { outcomes, tree: made.tree(), changes, texts };
	} finally {
		made.dispose();
	}
}

// Memory answers with Linux's error codes on every system.
test("random calls on random trees do the same in memory and on disk", async () => {
	needs("Linux");
	const property = fc.asyncProperty(
		tree,
		fc.array(step, { minLength: 1, maxLength: 30, size: "max" }),
		async (files, steps) => {
			const [memory, disk] = await Promise.all(STORAGES.map((storage) => play(storage, files, steps)));
			expect(memory).toEqual(disk);
		},
	);
	await fc.assert(property, { seed: 1, numRuns: 150 });
});
