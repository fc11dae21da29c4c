// Builds the kit in the temporary clone that npm makes of a git dependency. `prepare` also runs at each install in a
// contributor's clone, where it must do nothing. npm sets npm_package_resolved only when it is about to pack a folder.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { builtExports } from "./exports.mjs";

if (process.env.npm_package_resolved && /npm-cli\.js$/.test(process.env.npm_execpath ?? "")) {
	const manifest = JSON.parse(readFileSync("package.json", "utf8"));
	// CI lets pnpm replace the node_modules that npm has just made, without asking.
	// Without npm_package_resolved, this script does nothing when pnpm's install runs it in turn.
	const env = { ...process.env, CI: "true", npm_package_resolved: undefined };
	for (const command of ['install --frozen-lockfile --filter "pi-testkit..."', "--filter pi-testkit build"]) {
		execSync(`npx --yes ${manifest.packageManager} ${command}`, { env, stdio: "inherit" });
	}
	writeFileSync("package.json", `${JSON.stringify({ ...manifest, exports: builtExports }, null, "\t")}\n`);
}
