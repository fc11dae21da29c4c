/** `pnpm new <folder> [options]` packs the kit, and runs `pi-testkit new` with that tarball. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { packKit, ROOT } from "./pack-kit.ts";

const args = [join(ROOT, "packages/pi-testkit/dist/cli.js"), "new", "--kit", packKit(), ...process.argv.slice(2)];

// pnpm runs a script in the repository's root. INIT_CWD is where the user typed the folder's name.
process.exitCode = spawnSync(process.execPath, args, { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
