import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { KitSource } from "./kit-source.ts";
import type { Template } from "./templates.ts";

const FIRST_VERSION = "0.1.0";

export function writePackage(folder: string, { manifest, files }: Template, name: string, kit: KitSource): void {
	const devDependencies = { ...manifest.devDependencies, "pi-testkit": kit.range };
	const renamed = Object.entries(files).map(([path, text]) => [path, text.replaceAll(manifest.name, name)]);
	const contents: Record<string, string | Uint8Array> = {
		...Object.fromEntries(renamed),
		"package.json": `${JSON.stringify({ ...manifest, name, version: FIRST_VERSION, devDependencies }, null, "\t")}\n`,
		"CHANGELOG.md": `# ${name}\n\n## ${FIRST_VERSION}\n\nFirst release.\n`,
		...kit.files,
	};
	for (const [path, content] of Object.entries(contents)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), content, { flag: "wx" });
	}
}
