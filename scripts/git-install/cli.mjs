#!/usr/bin/env node
// The command of a git install. It is committed, so it exists without a build. Were there no command, `npx pi-testkit`
// would ask the registry for a package of that name.
import { existsSync } from "node:fs";

const cli = new URL("../../packages/pi-testkit/dist/cli.js", import.meta.url);

if (existsSync(cli)) {
	await import(cli.href);
} else {
	console.error(
		"pi-testkit was installed without its build. Run `pnpm tarball` in a clone of it, then the line that it prints.",
	);
	process.exitCode = 2;
}
