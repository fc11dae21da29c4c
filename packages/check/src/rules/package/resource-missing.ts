import { existsSync, globSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin, relativePath } from "../../system/paths.ts";
import { isRecord, isStringList, type Manifest } from "../../targets/manifest.ts";
import { RESOURCE_KINDS, type ResourceKind } from "../../targets/resolve.ts";
import { findBuildLeftOut } from "../../targets/scripts.ts";
import { placeOfCall } from "../core/places.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { BUILD_FOLDERS, fixForUnpublished, shipmentOf } from "../core/unpublished.ts";

const WHAT_PI_SEEKS: Record<ResourceKind, string> = {
	extensions: ".ts or .js file, or folder with an index.ts",
	skills: "SKILL.md",
	prompts: ".md file",
	themes: ".json file",
};

const isFilter = (entry: string): boolean => /^[!+-]/.test(entry);

function mayBeBuilt({ root, buildScript, route, skipsScripts }: Subject, path: string): boolean {
	const folder = BUILD_FOLDERS.exec(path)?.[0];
	if (!folder || existsSync(join(root, folder))) return false;
	return buildScript !== undefined && (route === "git" || !skipsScripts);
}

function describeUnbuilt(
	{ buildScript, route }: Subject,
	missing: string,
): Pick<Problem, "message" | "fix" | "severity"> {
	return {
		message: `${missing} Its ${buildScript} script may make it, but the checker runs no script${route === "npm" ? ", nor does npm 12" : ""}.`,
		fix:
			route === "npm"
				? "Build before you publish, and publish the result."
				: `Build first (npm run ${buildScript}), and check again.`,
		severity: route === "npm" ? "warning" : "note",
	};
}

function checkEntries(subject: Subject, manifest: Manifest, kind: ResourceKind, entries: string[]): Problem[] {
	const { root, discovered, discoveredAtOrigin } = subject;
	// Pi takes any file that is listed, and then passes over a template that is no Markdown.
	const usable = discovered[kind].filter((file) => kind !== "prompts" || file.endsWith(".md"));
	return entries.flatMap((entry, index) => {
		if (isFilter(entry)) return [];
		const isGlob = /[*?]/.test(entry);
		const paths = (isGlob ? globSync(entry, { cwd: root }) : [entry]).map((path) => resolve(root, path));
		const shipped = paths.filter((path) => isWithin(root, path) && existsSync(path));
		const yields = (path: string): boolean => usable.some((file) => isWithin(path, join(root, file)));
		if (shipped.some(yields) || (shipped.length > 0 && entries.some(isFilter))) return [];

		const place = manifest.locate("pi", kind, index);
		const path = relativePath(root, resolve(root, entry.replace(/[^/]*[*?].*/, ""))) || ".";
		const leftOut = discoveredAtOrigin?.[kind].find((file) => isWithin(path, file) && !discovered[kind].includes(file));
		if (shipped.length > 0 && !leftOut) {
			const message = `pi.${kind} lists "${entry}", where Pi finds no ${WHAT_PI_SEEKS[kind]}.`;
			return { message, fix: "Point it at the files themselves, or remove the entry.", ...place };
		}
		const message = `pi.${kind} lists "${entry}", which is not in ${shipmentOf(subject)}. Pi skips it without a word.`;
		if (!leftOut && mayBeBuilt(subject, path)) return { ...describeUnbuilt(subject, message), ...place };
		const fix =
			isGlob && !leftOut && existsSync(join(root, path))
				? "Correct the pattern, or remove it."
				: fixForUnpublished(subject, leftOut ?? path);
		return { message, fix, ...place };
	});
}

export function findMissingResources(subject: Subject): Problem[] {
	const { manifest, discovered, discoveredAtOrigin } = subject;
	if (!manifest) return [];
	const pi = isRecord(manifest.data.pi) ? manifest.data.pi : {};
	const loadsSomething = RESOURCE_KINDS.some((kind) => discovered[kind].length > 0);
	return RESOURCE_KINDS.flatMap((kind): Problem[] => {
		const entries = pi[kind];
		if (isStringList(entries)) return checkEntries(subject, manifest, kind, entries);
		if (discovered[kind].length > 0) return [];
		if (entries !== undefined && loadsSomething) {
			const message = `pi.${kind} is not an array of strings, so Pi ignores it and loads no ${kind}.`;
			return [{ message, fix: `Write "${kind}": ["./path"].`, ...manifest.locate("pi", kind) }];
		}
		const [leftOut] = discoveredAtOrigin?.[kind] ?? [];
		// A local folder with nothing else counts as one extension. That is for nothing-loads to explain.
		if (!leftOut || leftOut === ".") return [];
		const message = `The folder ${kind}/ is not in ${shipmentOf(subject)}, so users get none of its ${kind}.`;
		return [{ message, fix: fixForUnpublished(subject, leftOut), ...manifest.locate("files") }];
	});
}

/** A clone has a built file only if its install script is the build, and not some other chore. */
function doubtStandIns({ manifest, discovered, standIns = [], buildScript }: Subject): Problem[] {
	const file = RESOURCE_KINDS.flatMap((kind) => discovered[kind]).find(
		(one) => BUILD_FOLDERS.test(one) && standIns.includes(one),
	);
	const build = manifest && findBuildLeftOut(manifest.data);
	if (!file || !build) return [];
	const message = `${file} is not in the repository, and ${build} doesn't run in a clone. Unless the ${buildScript} script makes the file, Pi skips it without a word.`;
	const fix = `Commit the built ${file}, point Pi at the source, or add "npm run ${build}" to prepare, with its tools in dependencies.`;
	return [{ message, fix, severity: "warning", ...manifest.locate("pi") }];
}

/**
 * An entry under `pi` in package.json matches nothing in the published files, or a whole folder such as `skills/` is
 * left out of them. Pi skips it without a word. It often works from your checkout. For a private package, the files
 * are those that git tracks. An entry that an install script may make is a warning from npm, and a note from git.
 * Fix: build first, add the path to `files`, or correct it. npm falls back on `.gitignore`, and publishes no symbolic
 * link.
 */
export const resourceMissing = defineRule({
	id: "resource-missing",
	severity: "error",
	check: (subject) => [
		...findMissingResources(subject),
		...doubtStandIns(subject),
		...subject.resources.absent.map((path) => ({
			message: `An extension sends Pi to ${path}, which is not in ${shipmentOf(subject)}.`,
			fix: fixForUnpublished(subject, path),
			...placeOfCall(subject, undefined, "on", "resources_discover"),
		})),
	],
});
