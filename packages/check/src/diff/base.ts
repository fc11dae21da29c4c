/** The earlier package that `--base` names. A commit is copied out of the repository, which is only read. */
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Companion } from "../rules/core/rule.ts";
import { BUILD_FOLDERS } from "../rules/core/unpublished.ts";
import type { Scratch } from "../system/cleanup.ts";
import { CheckError } from "../system/error.ts";
import { findRepository, git } from "../system/git.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { bundledNames, isRecord, readManifest } from "../targets/manifest.ts";
import { resolveTarget, type Target } from "../targets/resolve.ts";

const BASES = "Give --base a git ref, a folder, a .tgz or npm:name@version.";

async function ask(folder: string, ...args: string[]): Promise<string | undefined> {
	return (await git(folder, args))?.join("");
}

const commitOf = (repository: string, ref: string): Promise<string | undefined> =>
	ask(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);

/** The default branch, or the last commit when that branch is checked out. */
async function defaultRef(repository: string): Promise<string> {
	const ofRemote = await ask(repository, "symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD");
	const configured = await ask(repository, "config", "init.defaultBranch");
	const current = await ask(repository, "symbolic-ref", "--quiet", "--short", "HEAD");
	for (const name of ofRemote ? [ofRemote.replace("origin/", "")] : ["main", "master", configured ?? []].flat()) {
		if (name === current) return "HEAD";
		for (const ref of [name, `origin/${name}`]) if (await commitOf(repository, ref)) return ref;
	}
	const branches = await ask(repository, "for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes");
	if (current && branches === current) return "HEAD";
	throw new CheckError(`The repository has no default branch to compare with. ${BASES}`);
}

/** A repository of its own that borrows the objects, so that no hook, filter or index of the author's is touched. */
async function checkOut(repository: string, ref: string, scratch: Scratch): Promise<string> {
	const commit = await commitOf(repository, ref);
	if (!commit) {
		const remedy = "A shallow clone must fetch it first.";
		throw new CheckError(`${ref} is neither a commit of this repository nor a path. ${BASES} ${remedy}`);
	}
	const objects = resolve(repository, String(await ask(repository, "rev-parse", "--git-path", "objects")));
	const copy = scratch.folder("base");
	await git(copy, ["init", "--quiet", "--template=", `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`]);
	writeFileSync(join(copy, ".git/objects/info/alternates"), `${objects.replaceAll("\\", "/")}\n`);
	if (await git(copy, ["read-tree", "-u", "--reset", commit])) return copy;
	throw new CheckError(
		`git could not read the files of ${ref}. Fetch them, or check it out and give --base that folder.`,
	);
}

/** No commit has the packages that a tarball bundles, so the author's stand in. */
function lendBundled(from: string, to: string): void {
	const [installed, link] = [join(from, "node_modules"), join(to, "node_modules")];
	const bundles = existsSync(join(to, "package.json")) && bundledNames(readManifest(to).data).length > 0;
	if (bundles && existsSync(installed) && !existsSync(link)) symlinkSync(installed, link, "junction");
}

async function fromCommit(targets: readonly Target[], given: string | undefined, scratch: Scratch) {
	const [{ kind, label, location }] = targets as [Target];
	const repository = kind === "npm" || kind === "tarball" ? undefined : findRepository(location);
	if (!repository) {
		const problem = given ? `${given} does not exist, and ${label} is` : `${label} is`;
		throw new CheckError(`${problem} in no git repository. ${BASES.replace("a git ref, ", "")} Or give --pi twice.`);
	}
	if (!(await ask(repository, "rev-parse", "--git-dir")))
		throw new CheckError(`git is not installed, or refuses ${repository}. See what git status says there.`);
	const ref = given ?? (await defaultRef(repository));
	const copy = await checkOut(repository, ref, scratch);
	return targets.map((target) => {
		const path = join(copy, relativePath(repository, target.location));
		if (!existsSync(target.kind === "folder" ? join(path, "package.json") : path)) return ref;
		lendBundled(target.location, path);
		return { ...target, label: ref, location: path };
	});
}

/** For each target, the same package as it was, or only the base's name if it has no such package. */
export async function resolveBases(
	targets: readonly Target[],
	given: string | undefined,
	scratch: Scratch,
): Promise<(Target | string)[]> {
	const repository = findRepository((targets[0] as Target).location);
	// A branch may have the name of a folder, as `docs` often does.
	const isPackage = (path: string): boolean => existsSync(join(path, "package.json")) || /^\.{0,2}[\\/]/.test(path);
	const isRef = async (name: string): Promise<unknown> =>
		!existsSync(name) || (!isPackage(name) && repository && (await commitOf(repository, name)));
	if (given === undefined || (!given.startsWith("npm:") && (await isRef(given))))
		return fromCommit(targets, given, scratch);
	const bases = resolveTarget(given);
	if (bases.length === 1 && targets.length === 1) return bases;
	if (bases.some(({ kind }) => kind === "npm" || kind === "tarball"))
		throw new CheckError(`${given} is one package, and the target has ${targets.length}. Name the folder of one.`);
	const nameOf = ({ kind, location }: Target): unknown => (kind === "folder" ? readManifest(location).data.name : kind);
	return targets.map((target) => bases.find((base) => nameOf(base) === nameOf(target)) ?? given);
}

/** A file that the package needs and lacks, and that a build would make. */
export function findUnbuilt({ manifest, root, origin, modules }: Companion): string | undefined {
	const { pi, scripts = {} } = manifest?.data ?? {};
	const listed = isRecord(pi) ? [pi.extensions ?? []].flat().map((entry) => String(entry).replace(/[*?].*/, "")) : [];
	const imported = modules.flatMap(({ file, imports }) =>
		imports
			.filter(({ outcome, specifier, how }) => outcome === "missing" && specifier.startsWith(".") && how !== "erased")
			.map(({ specifier }) => join(dirname(file), specifier)),
	);
	const missing = [...listed, ...imported]
		.map((path) => resolve(root, path))
		.filter((path) => isWithin(root, path) && !existsSync(path))
		.map((path) => relativePath(root, path));
	const hasBuild = Object.keys(scripts).some((name) => /^(build|prepack|prepare|prepublishOnly)$/.test(name));
	return origin && hasBuild ? missing.find((path) => BUILD_FOLDERS.test(path)) : undefined;
}
