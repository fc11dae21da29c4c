import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { locatePackage, locatePi } from "../../src/pi/host/locate.ts";

const { entry, folder } = locatePi();

/** The `dist` folders of Pi's packages. */
export const PI_FOLDERS = [
	folder,
	...["pi-tui", "pi-agent-core", "pi-ai"].map((name) => locatePackage(`@earendil-works/${name}`, entry).folder),
].map((root) => join(root, "dist"));

/** The names that Pi declares only as private members. Single words, such as `editor`, mean too many other things. */
export function readPrivateNames(): Set<string> {
	const declarations = PI_FOLDERS.flatMap((cwd) => globSync("**/*.d.ts", { cwd }).map((file) => join(cwd, file)))
		.map((path) => readFileSync(path, "utf8").replace(/\/\*.*?\*\//gs, ""))
		.join("\n");
	const PRIVATE = /\bprivate (?:(?:static|readonly|get|set) )*(\w+)/g;
	const others = new Set(declarations.replace(PRIVATE, "").match(/\w+/g));
	const names = Array.from(declarations.matchAll(PRIVATE), ([, name]) => name as string);
	return new Set(names.filter((name) => /_|[a-z][A-Z]/.test(name) && !others.has(name)));
}
