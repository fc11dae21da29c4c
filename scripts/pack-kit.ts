import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const ROOT: string = join(import.meta.dirname, "..");

/** A path as one word of a shell command. */
export function quoted(path: string): string {
	if (/^[\w./:-]+$/.test(path)) return path;
	return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Builds the kit if it is out of date, and packs it to this path. Only a failing step shows its output. */
export function packKit(tarball: string): void {
	console.error("Building pi-testkit…");
	const commands = [
		"node scripts/turbo.ts run build --filter=pi-testkit",
		`pnpm --filter pi-testkit pack --out ${quoted(tarball)}`,
	];
	for (const command of commands) {
		const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, shell: true, encoding: "utf8" });
		if (status === 0) continue;
		console.error(`${stdout}${stderr}\nThis failed: ${command}`);
		process.exit(1);
	}
}
