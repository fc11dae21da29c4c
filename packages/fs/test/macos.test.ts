// What differs on macOS and can be simulated. flags.test.ts has its numbers for the flags of `open`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { realFolder } from "./support.ts";
import { needs } from "./systems.ts";

test("as on macOS: a temp folder behind a link, /tmp beside it, names that ignore case, and watching a tree", () => {
	needs("POSIX paths");
	const root = realFolder({ "home/.PI/Agent/auth.json": "real", "private/var/.keep": "" });
	fs.symlinkSync("private/var", join(root, "var"));
	const env = { HOME: join(root, "home"), TMPDIR: join(root, "var/") };
	const script = join(import.meta.dirname, "fixtures/as-macos.ts");
	expect(JSON.parse(execFileSync(process.execPath, ["--no-warnings", script], { env, encoding: "utf8" }))).toEqual({
		cwd: expect.stringContaining(join(root, "private/var/pi-testkit-")),
		writeToTemp: "done",
		refused: ["/private/etc/a"],
		auth: "fake",
		twinsOnDisk: expect.stringContaining('"a.txt" and "A.txt" are the same name'),
		twinsInMemory: "./\n├─ A.txt\n└─ a.txt",
		treeEvent: ["change", "a/b"],
	});
});
