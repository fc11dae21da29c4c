import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Scenario } from "../scenario.ts";

export interface Home extends Disposable {
	readonly path: string;
	readonly project: string;
	readonly journal: string;
}

function place(path: string): string {
	mkdirSync(dirname(path), { recursive: true });
	return path;
}

/** A throw-away home. Its path is as long as that of the kit's on disk, so that token counts can be compared. */
export function createHome({ files = {}, packages = [], settings, trusted, wasAsked }: Scenario): Home {
	const root = mkdtempSync(join(realpathSync(tmpdir()), "pi-command-"));
	const path = join(root, "home");
	const project = join(path, "work", "project");
	const agentDir = join(path, ".pi", "agent");
	mkdirSync(project, { recursive: true });

	// With no stored key, Pi may look for a model before it has asked the provider whether it has one.
	writeFileSync(place(join(agentDir, "auth.json")), JSON.stringify({ scripted: { type: "api_key", key: "none" } }));
	for (const [name, text] of Object.entries(files)) {
		writeFileSync(place(name.startsWith("~/") ? join(path, name.slice(2)) : join(project, name)), text);
	}
	const sources = packages.map((folder) => {
		const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
		symlinkSync(folder, place(join(agentDir, "npm", "node_modules", name)));
		return `npm:${name}`;
	});
	const merged = sources.length > 0 ? { ...settings, packages: sources } : settings;
	if (merged) writeFileSync(place(join(agentDir, "settings.json")), `${JSON.stringify(merged, null, 2)}\n`);
	if (wasAsked)
		writeFileSync(join(agentDir, "trust.json"), `${JSON.stringify({ [project]: trusted ?? true }, null, 2)}\n`);

	return {
		path,
		project,
		journal: join(root, "journal.jsonl"),
		[Symbol.dispose]: () => rmSync(root, { recursive: true, force: true }),
	};
}
