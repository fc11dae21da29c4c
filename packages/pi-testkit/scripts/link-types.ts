/**
 * tsup inlines the private packages' JavaScript, and tsc writes their declarations beside the kit's.
 * This points the imports between those declarations at each other, and drops the ones that no entry point reaches.
 */
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = resolve("dist/types");
const SPECIFIER = /(?<=from |import |import\()"(\.[^"]+|@pi-testkit\/[^"]+)"/g;
const reached = new Set<string>();

function declarationOf(specifier: string, importer: string): string {
	if (specifier.startsWith(".")) return resolve(dirname(importer), specifier.replace(/\.[jt]s$/, ".d.ts"));
	const source = fileURLToPath(import.meta.resolve(specifier));
	return join(ROOT, relative("..", source)).replace(/\.ts$/, ".d.ts");
}

function link(file: string): void {
	if (reached.has(file)) return;
	if (!existsSync(file)) throw new Error(`The declaration ${file} was not built.`);
	reached.add(file);
	const linked = readFileSync(file, "utf8").replace(SPECIFIER, (_, specifier: string) => {
		const target = declarationOf(specifier, file);
		link(target);
		const path = relative(dirname(file), target)
			.replaceAll(sep, "/")
			.replace(/\.d\.ts$/, ".js");
		return JSON.stringify(path.startsWith(".") ? path : `./${path}`);
	});
	writeFileSync(file, linked);
}

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: Record<string, { types?: string }> };
for (const { types } of Object.values(exports)) if (types) link(resolve(types));
for (const file of globSync(join(ROOT, "**/*.d.ts"))) if (!reached.has(file)) rmSync(file);
