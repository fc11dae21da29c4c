import type { Static } from "typebox";
import type { Files } from "../core/files.ts";
import { checkOptions } from "./check.ts";

const PathsSchema = { type: "array", items: { type: "string" } } as const;

const PiPackageSchema = {
	type: "object",
	required: ["name"],
	properties: {
		name: { type: "string", pattern: "^(@[^\\s/]+/)?[^\\s/@]+$", description: 'a name such as "tools" or "@me/tools"' },
		version: { type: "string", description: 'a text such as "1.0.0"' },
		pi: {
			type: "object",
			properties: { extensions: PathsSchema, skills: PathsSchema, prompts: PathsSchema, themes: PathsSchema },
			description: "an object whose extensions, skills, prompts and themes are arrays of paths or globs",
		},
		files: { type: "object", description: "an object of contents by path" },
	},
} as const;

export interface PiPackageOptions extends Omit<Static<typeof PiPackageSchema>, "files"> {
	/** What lies beside package.json, such as `{ "skills/db": skill(…) }`. */
	files?: Files;
	/** Any other key goes into package.json. */
	[key: string]: unknown;
}

/** A package's folder. Without a `pi` manifest, Pi looks in its conventional folders. */
export function piPackage(options: PiPackageOptions): Files {
	checkOptions("piPackage", PiPackageSchema, options);
	const { name, version = "1.0.0", files = {}, ...others } = options;
	if ("package.json" in files)
		throw new TypeError("piPackage() writes package.json itself.\nPass its fields as options.");
	const manifest = { name, version, type: "module", keywords: ["pi-package"], ...others };
	return { "package.json": `${JSON.stringify(manifest, null, "\t")}\n`, ...files };
}
