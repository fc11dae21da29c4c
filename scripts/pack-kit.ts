import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const ROOT: string = join(import.meta.dirname, "..");

/** Builds the kit if it is out of date, packs it and returns the tarball's path. Only a failing step shows its output. */
export function packKit(): string {
	console.error("Building pi-testkit…");
	const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
	for (const command of ["turbo run build --filter=pi-testkit", "pnpm --filter pi-testkit pack --out pi-testkit.tgz"]) {
		const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, env, shell: true, encoding: "utf8" });
		if (status === 0) continue;
		console.error(`${stdout}${stderr}\nThis failed: ${command}`);
		process.exit(1);
	}
	return join(ROOT, "pi-testkit.tgz");
}
