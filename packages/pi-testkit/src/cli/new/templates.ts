import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** An example as a package that stands alone, apart from its name and where it gets the kit. */
export interface Template {
	name: string;
	manifest: { name: string; description: string; devDependencies: Record<string, string> };
	/** The text of every other file, by path. */
	files: Record<string, string>;
}

/** A helper of the SDK, as it is copied into a package. */
export interface Helper {
	name: string;
	description: string;
	/** The text of its file, and of those that it imports, by name. */
	files: Record<string, string>;
	/** The packages that those import. Pi supplies them all. */
	peers: string[];
}

/** What the build writes to dist/templates.json. */
export interface Templates {
	templates: Template[];
	helpers: Helper[];
	/** The kit's package.json as published. The one in a clone or a git install has ranges that only pnpm can read. */
	kitManifest: { files: string[]; peerDependencies: Record<string, string> };
}

export const DEFAULT_TEMPLATE = "minimal";

/** The folder of the kit that is running. */
export function kitFolder(): string {
	return dirname(createRequire(import.meta.url).resolve("pi-testkit/package.json"));
}

export function loadTemplates(): Templates {
	return JSON.parse(readFileSync(join(kitFolder(), "dist/templates.json"), "utf8"));
}

/** The kit's skill, by each path from a repository's root at which its coding agents look for one. */
export function skillFiles(repository: string): Record<string, string> {
	const skill = "skills/pi-testkit/SKILL.md";
	const text = readFileSync(join(kitFolder(), skill), "utf8");
	// Pi and most others read .agents. Claude Code reads only its own folder.
	const usesClaude = ["CLAUDE.md", ".claude"].some((name) => existsSync(join(repository, name)));
	return { [`.agents/${skill}`]: text, ...(usesClaude && { [`.claude/${skill}`]: text }) };
}

export function templateNamed(templates: Template[], name: string): Template {
	const template = templates.find((one) => one.name === name);
	if (template) return template;
	const names = templates.map((one) => one.name).join(", ");
	throw new Error(`There is no template "${name}". Give one of these to --template: ${names}.`);
}
