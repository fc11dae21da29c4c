import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { assertFsIsolation } from "@pi-testkit/fs/internal";
import type { FakePiOptions } from "@pi-testkit/harness";
import { checkOptions, installIsolation, loadHost } from "@pi-testkit/harness/internal";
import { parseModule } from "@pi-testkit/harness/source";
import { createKnowledge } from "../probe/core/knowledge.ts";
import type { Oracle } from "../probe/core/oracle.ts";
import { createLocator } from "../probe/trial/locator.ts";
import type { Subject } from "../probe/trial/subject.ts";
import { ORACLES } from "../rules/oracles.ts";
import { findHints, type Hints, mergeHints } from "../source/hints.ts";
import { messageOf } from "../system/error.ts";
import type { ExploreOptions } from "./types.ts";

function folderOf(source: string | URL): string[] {
	const path = source instanceof URL || source.startsWith("file:") ? fileURLToPath(source) : resolve(source);
	const stats = statSync(path, { throwIfNoEntry: false });
	return stats ? [path, realpathSync(path)].map((one) => (stats.isDirectory() ? one : dirname(one))) : [];
}

function hintsIn(read: () => string): Hints | undefined {
	try {
		return findHints(parseModule(read(), "extension.ts"));
	} catch {
		// A bound function has no source, and Pi reports a file that can't be parsed.
		return undefined;
	}
}

function toOracle(invariant: NonNullable<ExploreOptions["invariant"]>): Oracle {
	return {
		async judge(_, { pi, placeOf }) {
			try {
				if (pi) await invariant(pi);
				return [];
			} catch (error) {
				return [{ message: messageOf(error), ...(placeOf((error as Error)?.stack) ?? { subject: "invariant" }) }];
			}
		},
	};
}

export async function subjectOf(options: FakePiOptions, invariant: ExploreOptions["invariant"]): Promise<Subject> {
	checkOptions(options);
	if (options.fs) throw new TypeError("Each run needs a fresh workspace. Give files and storage in place of fs.");
	if (invariant !== undefined && typeof invariant !== "function")
		throw new TypeError("The option invariant must be a function that takes pi, and throws if something is wrong.");
	installIsolation();
	assertFsIsolation();
	const sources = [...(options.extensions ?? []), ...(options.packages ?? [])];
	const factories = sources.filter((source) => typeof source === "function");
	const locator = createLocator([
		process.cwd(),
		...sources.flatMap((one) => (typeof one === "string" || one instanceof URL ? folderOf(one) : [])),
	]);
	const known = createKnowledge(mergeHints(factories.map((factory) => hintsIn(() => `(${factory})`))));
	const read = new Set<string>();
	return {
		host: await loadHost(),
		options,
		locator,
		known,
		oracles: new Map([...ORACLES, ...(invariant ? [["invariant", toOracle(invariant)] as const] : [])]),
		isExploring: true,
		// Only Pi knows which files of a package are its extensions.
		async afterStep(pi) {
			const paths = pi.agentSession.extensionRunner.getExtensionPaths().filter((path) => !read.has(path));
			for (const path of paths) read.add(path);
			const found = paths.filter(locator.isOwn).map((path) => hintsIn(() => readFileSync(path, "utf8")));
			if (found.length > 0) known.hints = mergeHints([known.hints, ...found]);
		},
	};
}
