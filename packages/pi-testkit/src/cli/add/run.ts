import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { minimatch } from "minimatch";
import { type Changes, createChanges } from "../init/changes.ts";
import { foldersAround, type Package, pathFrom, readPackage, readText } from "../init/project.ts";
import { type Helper, loadTemplates } from "../new/templates.ts";

export function runAdd(names: string[], dir: string | undefined): void {
	const { helpers } = loadTemplates();
	if (names.length > 0) {
		copy(
			names.map((name) => helperNamed(helpers, name)),
			dir,
		);
		return;
	}
	for (const { name, description } of helpers) console.log(`${name.padEnd(15)}${description}`);
	console.log("\nTo copy some into this package: pi-testkit add <helper>...");
}

function helperNamed(helpers: Helper[], name: string): Helper {
	const helper = helpers.find((one) => one.name === name);
	if (helper) return helper;
	throw new Error(`There is no helper "${name}". Choose from: ${helpers.map((one) => one.name).join(", ")}.`);
}

function copy(helpers: Helper[], dir: string | undefined): void {
	const folder = foldersAround(process.cwd()).find((one) => existsSync(join(one, "package.json")));
	if (!folder) throw new Error("There is no package.json here or above. To start a package, run pi-testkit new.");
	const own = readPackage(folder);
	const target = dir === undefined ? defaultFolder(own) : resolve(dir);
	const extension = importExtension(folder);
	const changes = createChanges(folder);

	const kept: string[] = [];
	const files: Helper["files"] = Object.assign({}, ...helpers.map((helper) => helper.files));
	for (const [file, source] of Object.entries(files)) {
		const path = join(target, file);
		const text = source.replace(/(?<= from "\.\/[\w-]+)\.ts"/g, `${extension}"`);
		changes.create(path, text);
		if (readText(path).replaceAll("\r\n", "\n") !== text) kept.push(pathFrom(folder, path));
	}

	const peers = helpers.flatMap((helper) => helper.peers).filter((name) => !own.manifest.peerDependencies?.[name]);
	changes.addMembers(
		join(folder, "package.json"),
		"peerDependencies",
		Object.fromEntries(peers.map((name) => [name, "*"])),
	);
	publish(own, pathFrom(folder, target), changes);

	if (kept.length > 0) {
		throw new Error(
			`Kept your ${kept.join(" and ")}, which differs from this version's. To replace a file, delete it and run add again.`,
		);
	}
	if (changes.count === 0) console.log("The package has all of that already.");
	else if (peers.length > 0) console.log("Run your package manager's install, for the new peers' types.");
}

function extensionEntries({ manifest }: Package): string[] {
	const { extensions } = Object(manifest.pi);
	return Array.isArray(extensions)
		? extensions.filter((entry) => typeof entry === "string" && !/^[!-]/.test(entry))
		: [];
}

/** `sdk` in the folder of the package's source, unless one of the manifest's patterns would load it as extensions. */
function defaultFolder(own: Package): string {
	const entries = extensionEntries(own);
	const isFolder = (path: string) => statSync(join(own.folder, path), { throwIfNoEntry: false })?.isDirectory();
	const beside = entries
		.flatMap((entry) => [entry, dirname(entry)])
		.filter((path) => !/^(\.\/)?(dist|build|out)\b/.test(path));
	const source = ["src", ...beside, "extensions"]
		.filter(isFolder)
		.find(
			(path) => !entries.some((entry) => matches(join(path, "sdk"), entry) || matches(join(path, "sdk/a.ts"), entry)),
		);
	return join(own.folder, source ?? "", "sdk");
}

function matches(path: string, pattern: string): boolean {
	return minimatch(pathFrom(".", path), pattern.replace(/^\.?\/|\/$/g, ""));
}

/** Pi loads `./store.js` from `store.ts` too, and tsc refuses `./store.ts` unless an option allows it. */
function importExtension(folder: string): string {
	const tsconfig = join(folder, "tsconfig.json");
	const allowsTs = !existsSync(tsconfig) || /^(?!\s*\/\/).*Import\w*Extensions"\s*:\s*true/m.test(readText(tsconfig));
	return allowsTs ? ".ts" : ".js";
}

/** Adds the folder to `files`, where Pi loads the package's source and users wouldn't get these files. */
function publish(own: Package, path: string, changes: Changes): void {
	const { files } = own.manifest;
	const isBuilt =
		path.startsWith("src/") &&
		extensionEntries(own).some((entry) => /\.[cm]?js$/.test(entry) && !matches("src", dirname(entry)));
	if (!Array.isArray(files) || isBuilt || path.startsWith("..")) return;
	const places = `${path}/a.ts`.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
	if (files.some((pattern) => !pattern.startsWith("!") && places.some((place) => matches(place, pattern)))) return;
	changes.edit(join(own.folder, "package.json"), `files ${path}`, (text) =>
		applyEdits(text, modify(text, ["files", -1], path, {})),
	);
}
