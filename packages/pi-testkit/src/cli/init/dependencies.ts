/** The packages that tests need: whether the project's are new enough, and adding and installing the rest. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PI_PACKAGE } from "@pi-testkit/harness/host";
import { execa } from "execa";
import intersects from "semver/ranges/intersects.js";
import validRange from "semver/ranges/valid.js";
import { parseDocument } from "yaml";
import { namedKit, runningKit, VENDORED_KIT } from "../new/kit-source.ts";
import { DEFAULT_TEMPLATE, type Templates, templateNamed } from "../new/templates.ts";
import type { Changes } from "./changes.ts";
import { installedVersion, type Package, type Project, rangeIn, readText } from "./project.ts";
import type { Runner } from "./runner.ts";

const KIT = "pi-testkit";
const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
/** Pi's packages share one version, so they are updated together. */
const PI_SCOPE = "@earendil-works/pi-";

export function lockfileOf({ workspace }: Project): string | undefined {
	return LOCKFILES.map((name) => join(workspace.folder, name)).find((path) => existsSync(path));
}

/** The version that a package of the project has, or that an install from the lockfile would give. */
function versionOf(project: Project, name: string, { folder }: Package = project): string | undefined {
	const lockfile = lockfileOf(project);
	// npm and Yarn have the version on the line after the name, pnpm and Bun after an @.
	const entry = new RegExp(String.raw`[\s'"/]${name}(?:@(?=\d)|(?:": \{|@.*:)\s+"?version"?:? "?)(\d+\.\d+\.\d+)`);
	return installedVersion(folder, name) ?? (lockfile && entry.exec(readText(lockfile))?.[1]);
}

function assertNewEnough(project: Project, user: Package, name: string, label: string, needed: string): void {
	const { workspace, manager } = project;
	const { manifest, folder } = user;
	const isOld = (range: string | undefined): range is string =>
		range !== undefined && validRange(range) !== null && !intersects(range, needed);
	const peer = manifest.peerDependencies?.[name];
	const range = rangeIn(manifest, name) ?? rangeIn(workspace.manifest, name);
	const old = [versionOf(project, name, user), range, peer].find(isOld);
	if (!old) return;
	const declared = { ...manifest.peerDependencies, ...manifest.dependencies, ...manifest.devDependencies };
	const siblings = name === PI_PACKAGE ? Object.keys(declared).filter((one) => one.startsWith(PI_SCOPE)) : [];
	const latest = [...new Set([name, ...siblings])].map((one) => `${one}@latest`).join(" ");
	// pnpm adds to the root of a monorepo only with -w.
	const flags = manager.name === "pnpm" && user !== project ? "-D -w" : "-D";
	throw new Error(
		`This project's ${label} is too old: it has ${old}, and pi-testkit needs ${needed.slice(2)} or later. ` +
			`Nothing was changed. ${isOld(peer) ? `Make the ranges of ${label} in peerDependencies "*". ` : ""}` +
			`Update it in ${folder}, and run init again: ${manager.name} add ${flags} ${latest}`,
	);
}

/** An update of Pi or vitest may change what the project's own tests give, so it is left to the author. */
export function assertVersions(project: Project, runner: Runner, { kitManifest }: Templates): void {
	const { [PI_PACKAGE]: pi = "*", vitest = "*" } = kitManifest.peerDependencies;
	// The kit loads the Pi of the package that runs the tests, which in a monorepo may be the root.
	for (const user of new Set([runner.home, project])) assertNewEnough(project, user, PI_PACKAGE, "Pi", pi);
	if (runner.name === "vitest") assertNewEnough(project, runner.home, "vitest", "vitest", vitest);
}

async function addKit(
	folder: string,
	kit: string | undefined,
	templates: Templates,
	changes: Changes,
): Promise<string> {
	const { range, files } = kit === undefined ? await runningKit(templates.kitManifest) : namedKit(kit);
	const tarball = files?.[VENDORED_KIT];
	if (!tarball) return range;
	changes.create(join(folder, VENDORED_KIT), tarball);
	// Many repositories ignore *.tgz, and many packages publish all that git doesn't ignore.
	changes.create(join(folder, "vendor/.gitignore"), "!pi-testkit.tgz\n");
	changes.create(join(folder, "vendor/.npmignore"), "pi-testkit.tgz\n");
	return range;
}

/** pnpm stops at the install script of a dependency of Pi, until it is told what to do with it. */
function skipBuild({ workspace, manager }: Project, changes: Changes): void {
	// An older pnpm doesn't stop, and takes any file of this name for a monorepo's.
	if (manager.name !== "pnpm" || Number.parseInt(manager.version ?? "", 10) < 11) return;
	changes.edit(join(workspace.folder, "pnpm-workspace.yaml"), "allowBuilds protobufjs: false", (text) => {
		const settings = parseDocument(text);
		if (settings.hasIn(["allowBuilds", "protobufjs"])) return text;
		settings.setIn(["allowBuilds", "protobufjs"], false);
		return settings.toString({ lineWidth: 0 });
	});
}

export interface Wanted {
	readonly kit: string | undefined;
	/** Beside the kit and Pi. */
	readonly tools: readonly string[];
}

/** Adds those that neither the package nor its monorepo lists. Resolves to what an install has still to do. */
export async function addDependencies(
	project: Project,
	{ home }: Runner,
	{ kit, tools }: Wanted,
	templates: Templates,
	changes: Changes,
): Promise<"packages" | "lockfile" | undefined> {
	const tested = templateNamed(templates.templates, DEFAULT_TEMPLATE).manifest.devDependencies;
	const names = [PI_PACKAGE, KIT, ...tools].sort();
	const missing = names.filter((name) => ![home, project.workspace].some(({ manifest }) => rangeIn(manifest, name)));
	const ranges: Record<string, string> = {};
	for (const name of missing) {
		const [version, peer = "*"] = [versionOf(project, name), home.manifest.peerDependencies?.[name]];
		if (name === KIT) ranges[name] = await addKit(home.folder, kit, templates, changes);
		else ranges[name] = version ? `^${version}` : peer === "*" ? `${tested[name]}`.replace(/^\^?/, "^") : peer;
	}
	changes.addMembers(join(home.folder, "package.json"), "devDependencies", ranges);
	if (!installedVersion(home.folder, PI_PACKAGE)) skipBuild(project, changes);
	if (names.some((name) => !installedVersion(home.folder, name))) return "packages";
	return missing.length > 0 ? "lockfile" : undefined;
}

export async function install({ workspace, manager }: Project): Promise<void> {
	console.log(`Running ${manager.name} install`);
	// Where CI is set, these two refuse to change their lockfile.
	const args = manager.name === "pnpm" ? ["install", "--no-frozen-lockfile"] : ["install"];
	const env = { YARN_ENABLE_IMMUTABLE_INSTALLS: "false" };
	const { failed, code } = await execa(manager.name, args, {
		cwd: workspace.folder,
		env,
		stdio: "inherit",
		reject: false,
	});
	if (!failed) return;
	const problem = code === "ENOENT" ? `${manager.name} is not installed` : `${manager.name} install failed`;
	throw new Error(`${problem}, so there is no first test yet. Mend that, and run init again.`);
}
