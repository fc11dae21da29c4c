import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../system/text.ts";
import { isRecord, type PackageJson } from "./manifest.ts";

/** The settings in an .npmrc. They count in a clone, which is npm's project, and not in a package from a registry. */
export type Npmrc = Readonly<Record<string, string | undefined>>;

export function readNpmrc(folder: string): Npmrc {
	const file = join(folder, ".npmrc");
	const lines = (existsSync(file) ? readText(file) : "").matchAll(/^[ \t]*([\w-]+)[ \t]*=[ \t]*["']?([^"'#;\r\n]*)/gm);
	return Object.fromEntries(Array.from(lines, ([, name, value = ""]) => [name, value.trim()]));
}

/** Such as `allow-git`, for each kind of dependency that npm 12 may fetch. */
export function listPermissions(npmrc: Npmrc): string[] {
	return ["allow-git", "allow-remote"].filter((name) => ["all", "root"].includes(npmrc[name] ?? ""));
}

export function ignoresScripts(npmrc: Npmrc): boolean {
	return npmrc["ignore-scripts"] === "true";
}

/** The dependencies whose install scripts npm 12 may run. An entry for one version is taken to cover all. */
export function listAllowedScripts(npmrc: Npmrc, { allowScripts }: PackageJson): string[] {
	const entries = isRecord(allowScripts)
		? Object.keys(allowScripts).filter((entry) => allowScripts[entry] === true)
		: (npmrc["allow-scripts"]?.split(",") ?? []);
	return entries.map((entry) => entry.trim().replace(/(?<=.)@.*/, ""));
}
