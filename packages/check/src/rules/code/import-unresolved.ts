import { isAbsolute } from "node:path";
import { hostPackagesOf } from "../../inspect/host.ts";
import { firstOfEach } from "../../system/lists.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { findBlocking } from "../../targets/obstacle.ts";
import {
	type ImportUse,
	importsOf,
	isDeclared,
	isFailureOf,
	isRequired,
	mayBeGenerated,
	pathOf,
} from "../core/imports.ts";
import { defineRule, type Subject } from "../core/rule.ts";
import { fixForUnpublished, shipmentOf } from "../core/unpublished.ts";

/**
 * Pi's loader hands plain JavaScript to Node, and steps in only if that fails as the module loads. If it doesn't,
 * nothing maps Pi's packages when a function imports one later.
 */
function isLeftToNode(subject: Subject): boolean {
	const plain = subject.manifest?.data.type === "module" ? /\.[cm]?js$/ : /\.[cm]js$/;
	const nodeCanLoad = (use: ImportUse): boolean =>
		use.lazy ||
		use.outcome === "builtin" ||
		(use.outcome === "file" && plain.test(use.target ?? "") && use.target === pathOf(use));
	return (
		subject.manifest !== undefined &&
		subject.modules.every(({ file }) => plain.test(file)) &&
		importsOf(subject).every(nodeCanLoad)
	);
}

function isUnresolved(subject: Subject, use: ImportUse): boolean {
	const { manifest, obstacles, host } = subject;
	const { outcome, how, specifier, packageName, unpublished } = use;
	if (outcome === "host")
		return (
			use.lazy &&
			isRequired(use) &&
			!runtimeDependencies(manifest?.data ?? {})[packageName ?? ""] &&
			isLeftToNode(subject)
		);
	if (outcome !== "missing" || how === "erased" || mayBeGenerated(subject, use)) return false;
	// A catch hides the failure, but the author meant this file to be there.
	if (!packageName && unpublished) return true;
	// Such as `bun:sqlite`, for another runtime.
	if (!isRequired(use) || (how !== "static" && /^(?!node:|file:)\w{2,}:/.test(specifier))) return false;
	if (!packageName) return true;
	if (hostPackagesOf(host).includes(packageName)) return !(packageName in runtimeDependencies(manifest?.data ?? {}));
	if (how !== "static" && manifest?.data.optionalDependencies?.[packageName]) return false;
	return isDeclared(subject, packageName) && !findBlocking(obstacles);
}

function explain(subject: Subject, use: ImportUse): { why: string; fix: string } {
	const { host, manifest } = subject;
	const { specifier, packageName, unpublished, how } = use;
	if (use.outcome === "host") {
		return {
			why: "Node itself runs this JavaScript, and only Pi's loader supplies that package",
			fix: "Import it at the top of the file.",
		};
	}
	if (how === "node" && host.modules.has(specifier)) {
		return { why: "createRequire goes past Pi's loader, which alone supplies it", fix: "Use import." };
	}
	if (packageName && hostPackagesOf(host).includes(packageName)) {
		const mapped = [...host.modules.keys()].filter((one) => `${one}/`.startsWith(`${packageName}/`));
		return {
			why: `Pi ${host.version} doesn't supply that part of ${packageName}`,
			fix: `Import from one of: ${mapped.join(", ")}.`,
		};
	}
	if (packageName && packageName !== manifest?.data.name) {
		if (!manifest)
			return { why: "that package is not installed beside it", fix: `Run npm install ${packageName} in its folder.` };
		return {
			why: `the ${packageName} that npm installs has no such entry`,
			fix: `Import what ${packageName} exports, or change its range. If it is in your workspace, build it first.`,
		};
	}
	if (specifier.startsWith(".") || unpublished) {
		const why = manifest ? `that file is not in ${shipmentOf(subject)}` : "there is no such file";
		return { why, fix: fixForUnpublished(subject, unpublished ?? pathOf(use)) };
	}
	if (isAbsolute(specifier))
		return { why: "users have no file at that path", fix: "Import a file of the package by a relative path." };
	return {
		why: "nothing resolves it (Pi reads no paths from tsconfig.json)",
		fix: 'Use a relative path, or map it to a published file under "imports" in package.json.',
	};
}

/**
 * An import fails on a user's machine: the file isn't published, the path is a tsconfig alias, or the package has no
 * such entry. Pi supplies only some parts of its packages. It supplies none through `createRequire`, nor to a late
 * `import()` in JavaScript that Node loads by itself. At the top of a file, the import keeps Pi from starting.
 * Fix: publish the file, or import what exists. The finding lists what Pi maps.
 */
export const importUnresolved = defineRule({
	id: "import-unresolved",
	severity: "error",
	check(subject) {
		const uses = importsOf(subject).filter((use) => isUnresolved(subject, use));
		return firstOfEach(uses, (use) => use.unpublished ?? pathOf(use)).map((use) => {
			const { why, fix } = explain(subject, use);
			const message = `The import of "${use.specifier}" fails for users: ${why}.`;
			return {
				message,
				fix,
				// One entry of "files" brings a whole folder.
				cause: use.unpublished && `the unpublished ${use.unpublished.split("/")[0]}`,
				file: use.file,
				line: use.line,
				explains: (seen) => uses.some((one) => isFailureOf(one, seen)),
			};
		});
	},
});
