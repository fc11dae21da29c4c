import fs from "node:fs";
import os from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordWrites } from "../src/internal.ts";
import { diffOf } from "../src/isolation/diff.ts";
import { asExtension, realFolder, STORAGES, workspace } from "./support.ts";
import { needs } from "./systems.ts";

const FORMS = {
	sync: async (name, ...args) => fs[`${name}Sync`](...args),
	callback: (name, ...args) => promisify(fs[name])(...args),
	promise: (name, ...args) => fs.promises[name](...args),
};

describe.each(STORAGES)("the writes of an instance in %s", (storage) => {
	async function writesOf(work) {
		const { itself } = workspace(storage, { "dir/old": "" });
		const { run, scope } = asExtension(itself);
		const writes = [];
		recordWrites(scope, ({ operation, path, from = "" }) => writes.push(`${operation} ${path} ${from}`.trim()));
		await run(() => work(itself));
		return writes;
	}

	test.each(Object.entries(FORMS))("are reported once each, in the %s form", async (_, io) => {
		const writes = await writesOf(async () => {
			await io("mkdir", "x/y", { recursive: true });
			await io("writeFile", "a", Buffer.from("bytes"));
			await io("appendFile", join(os.homedir(), "log"), "");
			await io("rename", "a", "dir/b");
			await io("cp", "dir", "copy", { recursive: true });
			await io("symlink", "dir", "link");
			await io("rm", "dir", { recursive: true });
		});
		expect(writes).toEqual([
			"mkdir x/y",
			"writeFile a",
			"appendFile ~/log",
			"rename dir/b a",
			"cp copy dir",
			"symlink link",
			"rm dir",
		]);
	});

	test("include streams, and a write from the callback of another", async () => {
		const writes = await writesOf(async () => {
			await pipeline(["text"], fs.createWriteStream("a"));
			await new Promise((resolve) => fs.unlink("a", () => fs.mkdir("b", resolve)));
		});
		expect(writes).toEqual(["open a", "unlink a", "mkdir b"]);
	});

	test("leave out reads, failures, Pi's bookkeeping, other folders and the test's own", async () => {
		const temp = realFolder();
		const writes = await writesOf(async ({ agentDir, write }) => {
			await (await fs.promises.open("dir/old")).close();
			await fs.promises.unlink("missing").catch(() => {});
			fs.mkdirSync("dir", { recursive: true });
			fs.rmSync("missing", { force: true });
			fs.mkdirSync(join(agentDir, "settings.json.lock"));
			fs.mkdirSync(join(agentDir, "sessions/project"), { recursive: true });
			fs.copyFileSync("dir/old", join(temp, "copy"));
			write("own", "");
		});
		expect(writes).toEqual([]);
	});
});

describe.each(STORAGES)("the diff of a write in %s", (storage) => {
	const lines = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `é ${from + index}\n`).join("");
	const LONG = lines(1, 100);

	async function diffsOf(work) {
		const { itself, dispose } = workspace(storage, { long: LONG, short: "old\n" });
		const { run, scope } = asExtension(itself);
		const writes = [];
		const finish = recordWrites(scope, (write) => writes.push(write));
		await run(work);
		finish();
		dispose();
		return writes.map(({ diff }) => diff);
	}

	test.each(Object.entries(FORMS))("has only what changed, in the %s form", async (_, io) => {
		if (storage === "disk") needs("links");
		const diffs = await diffsOf(async () => {
			await io("writeFile", "long", LONG.replace("é 50", "è 50"));
			await io("appendFile", "long", "6869", "hex");
			await io("writeFile", "long", "!", { flag: "a" });
			await io("writeFile", "new", "new\n");
			await io("rename", "new", "moved");
			await io("rename", "moved", "short");
			await io("unlink", "short");
			await io("symlink", "long", "link");
			await io("unlink", "link");
			await io("writeFile", "binary", Buffer.from([0, 255]));
			await io("writeFile", "large", "x".repeat(2_000_000));
		});
		expect(diffs).toEqual([
			{ line: 47, before: lines(47, 53), after: lines(47, 53).replace("é 50", "è 50") },
			{ before: "", after: "hi" },
			{ before: "", after: "!" },
			{ line: 1, before: "", after: "new\n" },
			undefined,
			{ line: 1, before: "old\n", after: "new\n" },
			{ line: 1, before: "new\n", after: "" },
			undefined,
			undefined,
			undefined,
			undefined,
		]);
	});

	test("of an open file has all that was written until it was closed", async () => {
		let left: number;
		const diffs = await diffsOf(async () => {
			await pipeline(["a", "b"], fs.createWriteStream("long", { flags: "a" }));
			const handle = await fs.promises.open("short", "w");
			await handle.writeFile("new\n");
			await handle.close();
			fs.appendFileSync("short", "later");
			left = fs.openSync("long", "a");
			fs.writeSync(left, "never closed");
		});
		fs.closeSync(left);
		expect(diffs.map(({ before, after }) => [before, after])).toEqual([
			["", "ab"],
			["old\n", "new\n"],
			["", "later"],
			["", "never closed"],
		]);
	});

	test("of appends at the same time has each one's own text", async () => {
		const diffs = await diffsOf(() => Promise.all([..."abc"].map((text) => fs.promises.appendFile("long", text))));
		expect(diffs.map(({ after }) => after).sort()).toEqual([..."abc"]);
	});
});

test("a diff turns the old text into the new", async () => {
	const text = fc.string({ unit: fc.constantFrom("a", "é", "è", "\n", "\n", "\r\n") });
	const property = fc.property(text, text, text, text, (head, removed, added, tail) => {
		const [old, now] = [head + removed + tail, head + added + tail];
		const { line = 1, before = "", after = "" } = diffOf(Buffer.from(old), Buffer.from(now)) ?? {};
		const kept = old
			.split(/(?<=\n)/)
			.slice(0, line - 1)
			.join("");
		expect(old.startsWith(kept + before)).toBe(true);
		expect(kept + after + old.slice(kept.length + before.length)).toBe(now);
	});
	await fc.assert(property, { seed: 1, numRuns: 1000 });
});
