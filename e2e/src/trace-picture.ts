/** Draws the README's picture of a trace, and prints how long one of 10,000 entries takes to open. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { REPOSITORY } from "./run.ts";
import { CHROMIUM, recordTraces } from "./traces.ts";

if (!CHROMIUM) throw new Error("There is no Chromium on the PATH. On Debian, install the package chromium.");
const folder = mkdtempSync(join(tmpdir(), "pi-traces-"));
await recordTraces(folder);
const browser = await chromium.launch({ executablePath: CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });

await page.goto(pathToFileURL(join(folder, "bug.html")).href);
await page.screenshot({ path: join(REPOSITORY, "docs/trace.png") });

const long = join(folder, "long.html");
const start = performance.now();
await page.goto(pathToFileURL(long).href);
await page.getByRole("treeitem", { selected: true }).waitFor();
const [milliseconds, megabytes] = [performance.now() - start, statSync(long).size / 1e6];
console.log(`10,000 entries are ${megabytes.toFixed(1)} MB, and open in ${Math.round(milliseconds)} ms.`);

await browser.close();
rmSync(folder, { recursive: true });
