// Builds the kit when npm installs this repository from a git URL. Under pnpm, which is how the repository is
// worked on, it does nothing.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const underNpm = /npm-cli\.js$/.test(process.env.npm_execpath ?? "");

// npm runs this twice: after it installs the clone's dependencies, and before it packs the clone.
if (underNpm && !existsSync("packages/pi-testkit/dist")) {
	const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
	// CI lets pnpm replace the node_modules that npm has just made, without asking.
	const env = { ...process.env, CI: "true" };
	for (const command of ['install --frozen-lockfile --filter "pi-testkit..."', "--filter pi-testkit build"]) {
		execSync(`npx --yes ${packageManager} ${command}`, { env, stdio: "inherit" });
	}
}
