import fs from "node:fs";
import { basename, dirname, toNamespacedPath } from "node:path";
import { describe, expect, test } from "vitest";
import { normalPath, recordWrites } from "../src/internal.ts";
import { asExtension, STORAGES, workspace } from "./support.ts";
import { isWindows, slashed } from "./systems.ts";

describe.runIf(isWindows)("on Windows", () => {
	test.each([
		["C:\\a\\b", "C:\\a\\b"],
		["c:/a/./x/../b", "C:\\a\\b"],
		["\\\\?\\c:\\a\\b", "C:\\a\\b"],
		["//?/C:/a/b", "C:\\a\\b"],
		["\\\\?\\UNC\\server\\share\\a", "\\\\server\\share\\a"],
		["\\\\?\\pipe\\a", "\\\\?\\pipe\\a"],
	])("the normal form of %s is %s", (path, expected) => {
		expect(normalPath(path)).toBe(expected);
	});

	test.each(STORAGES)("every spelling of a path is the same file in %s, and in the journal", (storage) => {
		const { itself, at, read } = workspace(storage);
		const { run, scope } = asExtension(itself);
		const written = [];
		recordWrites(scope, ({ path }) => written.push(path));
		const path = at("log");
		const spellings = [path, slashed(path), toNamespacedPath(path), path[0].toLowerCase() + path.slice(1)];
		run(() => spellings.map((each) => fs.appendFileSync(each, "x")));
		expect([read("log"), written]).toEqual(["xxxx", ["log", "log", "log", "log"]]);
	});

	test("memory lies beneath a file, where no program can make a folder", () => {
		const root = dirname(dirname(dirname(workspace("memory").home)));
		expect([basename(root), fs.statSync(root).isFile()]).toEqual(["win.ini", true]);
	});
});
