import { expect, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { start } from "../support.ts";
import { STORAGES } from "./support.ts";

test.each(STORAGES)("the journal has what Pi's tools change in %s, and none of its bookkeeping", async (storage) => {
	const settings = storage === "disk" ? { sessionDir: "~/saved" } : {};
	const pi = await start({ storage, settings, files: { "a.txt": "old\n", "~/saved": {} } });
	pi.fs.write("own.txt", "");
	await pi.prompt("Go", [
		toolCall("edit", { path: "a.txt", edits: [{ oldText: "old", newText: "new" }] }),
		toolCall("write", { path: "docs/b.md", content: "B" }),
		say("Done."),
	]);
	expect(pi.journal.filter(({ kind }) => kind === "file")).toEqual([
		{ kind: "file", operation: "writeFile", path: "a.txt", diff: { line: 1, before: "old\n", after: "new\n" } },
		{ kind: "file", operation: "mkdir", path: "docs" },
		{ kind: "file", operation: "writeFile", path: "docs/b.md", diff: { line: 1, before: "", after: "B" } },
	]);
});

test.each([{}, { storage: "disk" }])("a Pi that only starts with %o has no file entry", async (options) => {
	expect((await start(options)).journal.filter(({ kind }) => kind === "file")).toEqual([]);
});
