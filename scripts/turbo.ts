/** Runs turbo without its telemetry. A script of package.json can't set the variable in a way that cmd.exe reads too. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const args = [fileURLToPath(import.meta.resolve("turbo")), ...process.argv.slice(2)];
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
