import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.ts";

/** Text that would end the page's data, run code or load a file, if anything took it for HTML. */
export const MARKUP = "</script><!--<script><img src=x onerror=alert(1)> &amp; $& größe 日本";

/** Debian's Chromium, or another on the PATH. */
export const CHROMIUM: string | undefined = ["chromium", "chromium-browser", "google-chrome"]
	.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
	.find((path) => existsSync(path));

/** Has the built kit write the pages of `record.ts` into a folder. */
export async function recordTraces(folder: string): Promise<void> {
	const args = ["--import", "pi-testkit/register", "record.ts", folder, MARKUP];
	await run(join(import.meta.dirname, "../fixtures/traces"), [process.execPath, ...args]);
}
