// Builds the kit in the temporary clone that a package manager makes of a git dependency. npm runs `prepare` there,
// and pnpm runs `prepack`. `prepare` also runs at each install in a contributor's clone, where it must do nothing.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { builtExports } from "./exports.mjs";

const { npm_lifecycle_event: event, npm_package_resolved: installedFrom } = process.env;

if (event === "prepack" || installedFrom) {
	const manifest = JSON.parse(readFileSync("package.json", "utf8"));
	// CI lets pnpm replace the node_modules that npm has just made, without asking.
	const env = { ...process.env, CI: "true" };
	const pnpm = /npm-cli\.js$/.test(process.env.npm_execpath ?? "") ? `npx --yes ${manifest.packageManager}` : "pnpm";
	for (const command of ['install --frozen-lockfile --filter "pi-testkit..."', "--filter pi-testkit build"]) {
		execSync(`${pnpm} ${command}`, { env, stdio: "inherit" });
	}
	writeFileSync("package.json", `${JSON.stringify({ ...manifest, exports: builtExports }, null, "\t")}\n`);
}
