import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./pack-kit.ts";

/** Copies the files that git doesn't ignore, as they are now, and returns their paths. */
export function copyRepository(copy: string): string[] {
	const list = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
	const files = list
		.toString()
		.split("\0")
		.filter((file) => file && existsSync(join(ROOT, file)));
	for (const file of files) cpSync(join(ROOT, file), join(copy, file));
	return files;
}
