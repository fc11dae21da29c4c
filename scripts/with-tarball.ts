/** `pnpm new` and `pnpm run init` pack the kit, with its manual, and run that command of the kit with the tarball. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packKit, ROOT } from "./pack-kit.ts";

// Not the path that `pnpm tarball` uses: projects have the checksum of that file in their lockfiles.
const scratch = mkdtempSync(join(tmpdir(), "pi-testkit-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const tarball = join(scratch, "pi-testkit.tgz");
packKit(tarball);

const [command = "", ...given] = process.argv.slice(2);
const args = [join(ROOT, "packages/pi-testkit/dist/cli.js"), command, "--kit", tarball, ...given];
// pnpm runs a script in the repository's root. INIT_CWD is where the user typed the folder's name.
process.exitCode = spawnSync(process.execPath, args, { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
