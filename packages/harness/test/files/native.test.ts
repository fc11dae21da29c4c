// Workers and SQLite reach the disk without the patched node:fs.
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { start } from "../support.ts";
import { realFolder } from "./support.ts";

const SOURCE = `
	import { once } from "node:events";
	import { homedir } from "node:os";
	import { DatabaseSync } from "node:sqlite";
	import { Worker } from "node:worker_threads";
	const databases = [(process.env.HOME ?? process.env.USERPROFILE) + "/.pi/agent/by-env.db", homedir() + "/.pi/agent/by-homedir.db"];
	const work = 'require("fs").writeFileSync(require("os").homedir() + "/.pi/agent/by-worker", "")';
	export default (pi) => pi.registerCommand("go", {
		async handler() {
			for (const path of databases) new DatabaseSync(path).close();
			await once(new Worker(work, { eval: true }), "exit");
		},
	});`;

const ROUTES = {
	"a TypeScript path": (folder) => ({ extensions: [join(folder, "index.ts")] }),
	"a JavaScript path": (folder) => ({ extensions: [join(folder, "index.mjs")] }),
	"a package": (folder) => ({ packages: [folder] }),
	"the test's import": async (folder) => ({ extensions: [(await import(join(folder, "index.mjs"))).default] }),
};

test.each(Object.entries(ROUTES))("workers and SQLite get each workspace's home, loaded by %s", async (name, route) => {
	if (name === "a package") needs("links");
	const manifest = JSON.stringify({ name: "notes", version: "1.0.0", pi: { extensions: ["index.ts"] } });
	const options = await route(realFolder({ "index.ts": SOURCE, "index.mjs": SOURCE, "package.json": manifest }));
	for (const _ of ["first", "second"]) {
		const pi = await start({ ...options, storage: "disk" });
		await pi.command("/go");
		expect(pi.fs.changes().created).toEqual(
			["by-env.db", "by-homedir.db", "by-worker"].map((name) => `~/.pi/agent/${name}`),
		);
	}
});
