/** Builds the kit if it is out of date, and shows the build's output only when it fails. */
import { spawnSync } from "node:child_process";

console.error("Building pi-testkit…");
const { status, stdout, stderr } = spawnSync("turbo run build --filter=pi-testkit", {
	shell: true,
	encoding: "utf8",
	env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
});
if (status !== 0) {
	console.error(stdout, stderr);
	process.exitCode = 1;
}
