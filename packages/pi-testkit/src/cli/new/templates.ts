import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** An example as a package that stands alone, apart from its name and where it gets the kit. */
export interface Template {
	name: string;
	manifest: { name: string; description: string; devDependencies: Record<string, string> };
	/** The text of every other file, by path. */
	files: Record<string, string>;
}

/** The templates that the build made from the examples, and the version of the kit that they were tested with. */
export function loadTemplates(): { templates: Template[]; kitVersion: string } {
	const kitManifest = pathToFileURL(createRequire(import.meta.url).resolve("pi-testkit/package.json"));
	const read = (url: URL): unknown => JSON.parse(readFileSync(url, "utf8"));
	return {
		templates: read(new URL("dist/templates.json", kitManifest)) as Template[],
		kitVersion: (read(kitManifest) as { version: string }).version,
	};
}
