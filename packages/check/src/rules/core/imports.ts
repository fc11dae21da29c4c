import { existsSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import type { Finding } from "@pi-testkit/explore";
import type { Module, ResolvedImport } from "../../inspect/graph.ts";
import { hostPackagesOf } from "../../inspect/host.ts";
import { packageNameOf } from "../../system/paths.ts";
import { INSTALL_SCRIPTS, type Manifest, runtimeDependencies } from "../../targets/manifest.ts";
import type { Companion, Edit, Subject } from "./rule.ts";

export interface ImportUse extends ResolvedImport {
	readonly module: Module;
	readonly file: string;
	/** Undefined for a path, a URL or a `#name`. */
	readonly packageName: string | undefined;
}

export function importsOf({ modules }: Companion): ImportUse[] {
	return modules.flatMap((module) =>
		module.imports.map((one) => {
			const isPackage =
				one.outcome !== "builtin" && !/^[.#]|^\w+:|^[@~]\//.test(one.specifier) && !isAbsolute(one.specifier);
			return { ...one, module, file: module.file, packageName: isPackage ? packageNameOf(one.specifier) : undefined };
		}),
	);
}

/** Whether the package can't do without this import. */
export function isRequired({ how, caught, module }: ImportUse): boolean {
	return how !== "erased" && !caught && !module.optional;
}

/** Whether users are meant to have this package: Pi supplies it, npm installs it, or it is in the tarball. */
export function isDeclared({ manifest, host, files, members }: Companion, name: string): boolean {
	if (!manifest || name === manifest.data.name || hostPackagesOf(host).includes(name)) return true;
	const installed = [manifest, ...members.filter(({ isInstalled }) => isInstalled).map((member) => member.manifest)];
	const brings = ({ data }: Manifest): boolean => data.name === name || Object.hasOwn(runtimeDependencies(data), name);
	return installed.some(brings) || files.includes(`node_modules/${name}/package.json`);
}

/** The imports of packages that it needs, and that users are not meant to have. */
export function undeclaredImports(subject: Companion): ImportUse[] {
	const optional = subject.manifest?.data.peerDependenciesMeta ?? {};
	return importsOf(subject).filter((use) => {
		const { packageName, how } = use;
		if (!packageName || !isRequired(use) || isDeclared(subject, packageName)) return false;
		return how === "static" || !optional[packageName]?.optional;
	});
}

/** The packages that the code imports, and that an install leaves it without. */
export function lackingPackages(subject: Companion): string[] {
	return undeclaredImports(subject).flatMap(({ outcome, packageName }) => (outcome === "missing" && packageName) || []);
}

/** Makes a package that Pi supplies a peer with the range `"*"`, under its present name. */
export function editsForPeer({ host }: Subject, name: string): Edit[] {
	const to = host.renamed.get(name);
	const rename: Edit[] = to ? [{ type: "rename", name, to }] : [];
	return [...rename, { type: "set", field: "peerDependencies", name: to ?? name, value: "*" }];
}

/** Whether a file that is missing may be one that a script would have made, had the checker run it. */
export function mayBeGenerated(
	{ buildScript = "", unbuilt, root }: Subject,
	{ packageName, unpublished }: ImportUse,
): boolean {
	if (packageName) return unbuilt.includes(packageName);
	return !unpublished && (INSTALL_SCRIPTS.includes(buildScript) || existsSync(join(root, "binding.gyp")));
}

/** What a relative import names, from the package's root. */
export function pathOf({ file, specifier }: ImportUse): string {
	return specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : specifier;
}

/** Whether a run met this import's failure. Node may name what Pi mapped its first part to. */
export function isFailureOf({ specifier, packageName }: ImportUse, { evidence }: Finding): boolean {
	const tail = specifier.slice(packageName?.length ?? 0).replace(/^[./]*\//, "/");
	const names = [specifier, tail, packageName && `'${packageName}'`].filter((name) => name);
	return evidence?.failure === "module-missing" && names.some((name) => evidence.text?.includes(name as string));
}

/** The imports of dependencies that are made as the extensions load, each with the file that it finds. */
export function importsAtStart(subject: Subject): (ImportUse & { path: string })[] {
	const uses = importsOf(subject).filter(({ how, outcome }) => how === "static" && outcome === "file");
	const reached = new Set(subject.modules.filter(({ isEntry }) => isEntry).map(({ file }) => file));
	for (const file of reached) for (const use of uses) if (use.file === file) reached.add(String(use.target));
	return uses
		.filter(({ file, packageName }) => packageName && reached.has(file))
		.map((use) => ({ ...use, path: join(subject.root, String(use.target)) }));
}
