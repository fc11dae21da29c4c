import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the library loads at the first request, and a request that hangs keeps the process alive", async () => {
	const { stdout } = await promisify(execFile)(process.execPath, [
		join(import.meta.dirname, "fixtures/first-request.ts"),
	]);
	expect(stdout.trim().split("\n")).toEqual(["not loaded", "TimeoutError", "loaded"]);
});
