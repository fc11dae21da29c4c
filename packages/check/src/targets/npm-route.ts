import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isNpm12OrLater } from "../system/npm.ts";
import { type DependencyPlan, planDependencies } from "./dependencies.ts";
import { type Installation, install } from "./install.ts";
import { INSTALL_SCRIPTS, type PackageJson, readManifest } from "./manifest.ts";
import { ignoresScripts, readNpmrc } from "./npmrc.ts";
import { packFolder } from "./pack.ts";
import { asPublished, publishedFolder } from "./publish.ts";
import type { Target } from "./resolve.ts";
import { findBuildScript, listScriptFiles } from "./scripts.ts";
import type { Staged, StageOptions } from "./staged.ts";
import { surveyResources } from "./survey.ts";
import { download, unpack } from "./tarball.ts";
import { findWorkspace } from "./workspace.ts";

function folderName({ name }: PackageJson): string {
	return name && /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/.test(name) ? name : "package";
}

async function installPlan(
	data: PackageJson,
	{ ranges, obstacles }: DependencyPlan,
	prefix: string,
): Promise<Installation> {
	const wanted = Object.entries(ranges);
	if (wanted.length === 0) return { obstacles, unbuilt: [] };
	const isOptional = ([name]: [string, string]): boolean => Object.hasOwn(data.optionalDependencies ?? {}, name);
	const project = {
		dependencies: Object.fromEntries(wanted.filter((entry) => !isOptional(entry))),
		optionalDependencies: Object.fromEntries(wanted.filter(isOptional)),
	};
	writeFileSync(join(prefix, "package.json"), JSON.stringify(project));
	return install(prefix, { names: Object.keys(ranges), obstacles });
}

/** What `pi install npm:…` leaves: the published files, with their dependencies beside them. */
export async function stageFromNpm(target: Target, options: StageOptions): Promise<Staged> {
	const { scratch, hostPackages, onProgress } = options;
	const { kind, label, location } = target;
	const contents = scratch.folder("contents");
	const author = kind === "folder" ? { folder: location, data: readManifest(location).data } : undefined;
	const workspace = author && findWorkspace(author);
	const origin = author && publishedFolder(author);
	if (origin && origin !== location) surveyResources(origin, origin);

	if (kind === "npm") onProgress(`Downloading ${label}`);
	const tarball = kind === "npm" ? await download(location, scratch.folder("download")) : location;
	const unpacked = origin ? undefined : unpack(tarball, label, contents);
	const { data, locate } = readManifest(origin ?? contents, `The package.json of ${label}`);
	const member = { folder: origin ?? contents, data };
	const manifest = { data: asPublished(member, workspace), locate };
	const files = unpacked ?? (await packFolder(member, workspace, contents));
	if (unpacked && !data.version) writeFileSync(join(contents, "package.json"), JSON.stringify(manifest.data));
	surveyResources(contents, label);

	const provided = hostPackages();
	const isProvided = (name: string): boolean =>
		provided.includes(name) || files.includes(`node_modules/${name}/package.json`);
	const plan = await planDependencies(member, { workspace, scratch, isProvided });
	if (Object.keys(plan.ranges).length > 0) onProgress(`Installing the dependencies of ${label}`);
	const agentDir = scratch.folder("agent");
	const prefix = join(agentDir, "npm");
	mkdirSync(prefix);
	const { obstacles, unbuilt } = await installPlan(data, plan, prefix);

	const root = join(prefix, "node_modules", folderName(data));
	mkdirSync(dirname(root), { recursive: true });
	rmSync(root, { recursive: true, force: true });
	renameSync(contents, root);
	const hasScripts = unbuilt.length > 0 || INSTALL_SCRIPTS.some((script) => data.scripts?.[script]);
	return {
		target,
		route: "npm",
		root,
		origin,
		agentDir,
		settings: { packages: [`npm:${folderName(data)}`] },
		manifest,
		files,
		members: [],
		obstacles,
		unbuilt,
		scriptFiles: listScriptFiles(data),
		buildScript: findBuildScript(data, INSTALL_SCRIPTS),
		ignoresScripts: author && ignoresScripts(readNpmrc(location)),
		skipsScripts: hasScripts && (await isNpm12OrLater()),
	};
}
