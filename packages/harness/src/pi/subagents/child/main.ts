/** Node imports this in a child process, ahead of Pi or of the extension's script. */
import { enableCompileCache } from "node:module";
import { CONFIG_VARIABLE } from "../launch.ts";

const config = process.env[CONFIG_VARIABLE];

// A worker thread imports this too, and finds no config.
if (config) {
	delete process.env[CONFIG_VARIABLE];
	process.execArgv.splice(0, 2);
	enableCompileCache();
	const { joinParent } = await import("./world.ts");
	await joinParent(JSON.parse(config));
}
