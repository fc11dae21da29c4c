import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installed } from "./support.ts";

test("right calls compile, and wrong ones don't", () => {
	const tsc = join(installed("typescript"), "bin/tsc");
	const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", join(import.meta.dirname, "types")], {
		encoding: "utf8",
	});
	expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
