import fs from "node:fs";
import { createRequire, findPackageJSON } from "node:module";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { mock } from "node:test";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { symlink } from "../src/index.ts";
import { asExtension, STORAGES, workspace } from "./support.ts";
import { needs } from "./systems.ts";

const FILES = { "a.txt": "A", "sub/deep/b.txt": "B", "../up.txt": "up" };
const LINK = { link: symlink("sub/deep") };
const parents = (entries) => entries.map(({ parentPath, name }) => `${parentPath} ${name}`).sort();

const CASES = {
	"cwd and resolve": () => [process.cwd(), resolve("x")],
	reads: async () => [fs.readFileSync("a.txt", "utf8"), await fs.promises.readFile("../up.txt", "utf8")],
	"a Buffer, and a stream": () => text(fs.createReadStream(Buffer.from("./a.txt"))),
	"`..` after a link": () => [fs.readdirSync("link/.."), fs.realpathSync("link/.."), fs.realpathSync.native("link/..")],
	exists: async () => [fs.existsSync("package.json"), await promisify(fs.exists)("a.txt"), fs.existsSync("")],
	writes: async () => [
		await promisify(fs.writeFile)("new", "x"),
		fs.renameSync("new", "sub/new"),
		fs.readdirSync("sub"),
	],
	mkdir: () => fs.mkdirSync("x/y", { recursive: true }) !== undefined && fs.readdirSync("x"),
	mkdtemp: async () => [fs.mkdtempSync("t-"), await promisify(fs.mkdtemp)("./t-")].map((path) => path.slice(0, -6)),
	cp: async () => [await fs.promises.cp("sub", "copy", { recursive: true }), fs.readdirSync("copy/deep")],
	symlink: () => [fs.symlinkSync("../a.txt", "sub/l"), fs.readlinkSync("sub/l"), fs.readFileSync("sub/l", "utf8")],
	Dirents: () => parents(fs.readdirSync("./sub", { withFileTypes: true, recursive: true })),
	"Dirents of .": async () => parents(await fs.promises.readdir(".", { withFileTypes: true, recursive: true })),
	glob: async () => [fs.globSync("sub/**/*.txt"), await Array.fromAsync(fs.promises.glob("*/*.txt", { cwd: "sub" }))],
	"an error": () => fs.readFileSync("missing"),
	"an error of a promise": () => fs.promises.rename("missing", "missing too"),
	"an error of a callback": () => promisify(fs.stat)("a.txt/"),
	chdir: () => [process.chdir("link"), process.cwd(), fs.readdirSync("."), process.chdir(".."), process.cwd()],
	"chdir and back": () => [process.chdir("sub"), process.cwd(), process.chdir(".."), process.cwd()],
	"chdir to nothing": () => process.chdir("missing"),
	"chdir to a file": () => process.chdir("a.txt"),
	"chdir to a number": () => process.chdir(5),
};

const NEEDS = {
	"`..` after a link": "POSIX paths",
	symlink: "links",
	"Dirents of .": "links",
	"an error of a callback": "POSIX paths",
	chdir: "POSIX paths",
};

async function outcomeOf(work, { home }) {
	const outcome = await (async () => work())().catch((error) => ({ ...error, message: error.message }));
	return JSON.parse(JSON.stringify(outcome).replaceAll(JSON.stringify(home).slice(1, -1), "~"));
}

describe.each(STORAGES)("the working folder of an instance in %s", (storage) => {
	test.each(Object.entries(CASES))("is as a process's: %s", async (name, work) => {
		if (name in NEEDS) needs(NEEDS[name]);
		const files = { ...FILES, ...(NEEDS[name] && LINK) };
		const [real, fake, before] = [workspace("disk", files), workspace(storage, files), process.cwd()];
		process.chdir(real.cwd);
		const expected = await outcomeOf(work, real);
		process.chdir(before);
		expect(await asExtension(fake.itself).run(() => outcomeOf(work, fake))).toEqual(expected);
		expect(process.cwd()).toBe(before);
	});

	test("is its own", () => {
		const [one, two] = [workspace(storage, FILES), workspace(storage)];
		const [first, second] = [asExtension(one.itself), asExtension(two.itself)];
		first.run(() => process.chdir("sub"));
		expect([first.run(process.cwd), second.run(process.cwd)]).toEqual([one.at("sub"), two.cwd]);
	});
});

test("a copy of graceful-fs that an extension loads doesn't make one folder everyone's", () => {
	const pi = fs.realpathSync(findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url));
	const require = createRequire(createRequire(pi).resolve("proper-lockfile"));
	const polyfills = require.resolve("graceful-fs/polyfills.js");
	const [before, one, two] = [process.cwd(), workspace("memory"), workspace("memory")];
	delete require.cache[polyfills];
	const seen = asExtension(one.itself).run(() => require(polyfills) && process.cwd());
	expect([seen, asExtension(two.itself).run(() => process.cwd()), process.cwd()]).toEqual([one.cwd, two.cwd, before]);
});

test("a test can still mock process.cwd", () => {
	onTestFinished(() => mock.restoreAll());
	mock.method(process, "cwd", () => "/mocked");
	expect(asExtension(workspace("memory").itself).run(() => process.cwd())).toBe("/mocked");
});
