import fs from "node:fs";
import os from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { writeListeners } from "../src/internal.ts";
import { asExtension, realFolder, STORAGES, workspace } from "./support.ts";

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
		writeListeners.set(scope, (write) => writes.push(Object.values(write).join(" ")));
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
			fs.mkdirSync(join(agentDir, "settings.json.lock"));
			fs.mkdirSync(join(agentDir, "sessions/project"), { recursive: true });
			fs.copyFileSync("dir/old", join(temp, "copy"));
			write("own", "");
		});
		expect(writes).toEqual([]);
	});
});
