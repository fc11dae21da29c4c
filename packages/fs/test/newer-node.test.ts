// What Node has added since the oldest version that the kit supports, and what it may add next.
import fs from "node:fs";
import { join } from "node:path";
import sqlite from "node:sqlite";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refuseUnknownFunctions, unknownFunctions } from "../src/isolation/unknown.ts";
import { asExtension, projectFolder, STORAGES, workspace } from "./support.ts";

test("the kit knows every file function of this Node", () => {
	expect(unknownFunctions().map(({ name }) => name)).toEqual([]);
});

test.each([
	["fs", fs],
	["fs.promises", fs.promises],
	["sqlite", process.getBuiltinModule("node:sqlite")],
])("a function of %s that the kit doesn't know is refused to an extension, and left to the test", (name, owner) => {
	const added = vi.fn();
	owner.mkfifo = added;
	onTestFinished(() => void delete owner.mkfifo);
	refuseUnknownFunctions();

	expect(() => asExtension(workspace("disk").itself).run(() => owner.mkfifo("a"))).toThrow(`["${name}.mkfifo"]`);
	owner.mkfifo("b");
	expect(added.mock.calls).toEqual([["b"]]);
});

describe.runIf(fs.mkstempSync).each(STORAGES)("in %s", (storage) => {
	test("mkstemp makes a file in the workspace, and none outside it", async () => {
		const { itself, changes, read } = workspace(storage);
		const { run } = asExtension(itself);
		const paths = await run(async () => {
			const opened = [fs.mkstempSync("a-"), await promisify(fs.mkstemp)("b-")];
			for (const { fd } of opened) fs.writeSync(fd, "text");
			for (const { fd } of opened) fs.closeSync(fd);
			const { path, handle } = await fs.promises.mkstemp(Buffer.from("c-"));
			await handle.writeFile("text").finally(() => handle.close());
			return [...opened.map((one) => one.path), path];
		});
		expect(paths).toEqual([expect.stringMatching(/^a-\w{6}$/), expect.stringMatching(/^b-/), expect.any(Buffer)]);
		expect(changes().created).toEqual(paths.map(String));
		expect(changes().created.map(read)).toEqual(["text", "text", "text"]);
		const outside = join(projectFolder(), "a-");
		expect(() => run(() => fs.mkstempSync(outside))).toThrow("was refused");
	});

	test("openAsBlobSync reads the workspace", async () => {
		const blob = asExtension(workspace(storage, { a: "text" }).itself).run(() =>
			fs.openAsBlobSync("a", { type: "a/b" }),
		);
		expect([await blob.text(), blob.type]).toEqual(["text", "a/b"]);
	});
});

test.runIf(sqlite.Database)("sqlite.Database is the class that DatabaseSync is", () => {
	expect(sqlite.Database).toBe(sqlite.DatabaseSync);
	expect(() => asExtension(workspace("memory").itself).run(() => new sqlite.Database("a.db"))).toThrow("in memory");
});
