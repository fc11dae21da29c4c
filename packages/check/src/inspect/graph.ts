import { hash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, posix, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Host } from "@pi-testkit/harness/host";
import { parseModule } from "@pi-testkit/harness/source";
import { findInlined, scanImports } from "../source/bundles.ts";
import { findImports, findOwnExports, type Import } from "../source/imports.ts";
import { findLandmarks, type Landmark } from "../source/landmarks.ts";
import { findPatterns, type Patterns } from "../source/patterns.ts";
import { messageOf } from "../system/error.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { readText } from "../system/text.ts";
import type { Placement } from "../targets/staged.ts";
import type { HostFacts } from "./host.ts";

export interface ResolvedImport extends Import {
	/** `host`: Pi maps it. `file`: it is found at `target`. */
	readonly outcome: "builtin" | "host" | "file" | "missing";
	readonly target?: string;
	/** For one that is missing: the file that it finds in the author's folder. */
	readonly unpublished?: string;
}

/** One of the package's own source files that an entry point leads to. */
export interface Module {
	readonly file: string;
	/** Whether Pi loads it as an extension. */
	readonly isEntry: boolean;
	/** Whether every way to it goes through an import whose failure is caught. */
	readonly optional: boolean;
	readonly imports: readonly ResolvedImport[];
	readonly patterns?: Patterns;
	readonly ownExports: readonly string[];
	readonly landmarks: readonly Landmark[];
	readonly inlined: readonly { name: string; line: number }[];
	readonly isTooLarge?: boolean;
	readonly syntaxError?: { message: string; line?: number };
}

type Resolve = (specifier: string, importer: string) => string | undefined;
type Jiti = { esmResolve(specifier: string, options: { parentURL: string; try: true }): string | undefined };

/** Whether the way from the importer to a file is only found because this disk ignores case, as Linux's doesn't. */
function hasOtherCase(file: string, importer: string): boolean {
	if (!existsSync(importer)) return false;
	const written = relative(importer, file);
	const stored = relative(realpathSync.native(importer), realpathSync.native(file));
	return written !== stored && written.toLowerCase() === stored.toLowerCase();
}

/** Resolves with the jiti that Pi loads extensions with, which knows `./x.js` for `x.ts`, folders and import maps. */
function createResolver({ installed }: Host): Resolve {
	const { createJiti } = createRequire(installed.entry)("jiti");
	const jitis = new Map<string, Jiti>();
	return (specifier, importer) => {
		// One for each file, as when Pi loads them: a jiti also looks beside the file that it was made for.
		const jiti: Jiti = jitis.get(importer) ?? createJiti(importer, { fsCache: false });
		jitis.set(importer, jiti);
		try {
			const found = jiti.esmResolve(specifier, { parentURL: pathToFileURL(importer).href, try: true });
			const path = found?.startsWith("file:") ? fileURLToPath(found) : found;
			const file = path && statSync(path).isFile() ? realpathSync(path) : undefined;
			return file && !hasOtherCase(file, importer) ? file : undefined;
		} catch {
			return undefined;
		}
	};
}

type Analysis = Omit<Module, "file" | "isEntry" | "optional" | "imports"> & { imports: Import[] };

const NOTHING: Analysis = { imports: [], ownExports: [], landmarks: [], inlined: [] };

/** In bytes. A file past `ownCode` is a bundle, most of which is not the author's. One past `parsed` gets no tree. */
const MAX_SIZE = { ownCode: 1_000_000, parsed: 4_000_000, read: 100_000_000 };

/** By a file's name and text. A clone has most of the files that the published package has. */
const analysed = new Map<string, Analysis>();

function analyse(path: string): Analysis {
	const stats = statSync(path, { throwIfNoEntry: false });
	const size = stats?.isFile() ? stats.size : 0;
	if (size === 0 || size > MAX_SIZE.read) return { ...NOTHING, isTooLarge: size > 0 };
	const text = readText(path);
	const key = `${basename(path)} ${hash("sha1", text)}`;
	const analysis = analysed.get(key) ?? analyseText(text, path, size);
	analysed.set(key, analysis);
	return analysis;
}

function analyseText(text: string, path: string, size: number): Analysis {
	const isTooLarge = size > MAX_SIZE.parsed;
	try {
		if (isTooLarge) {
			// In TypeScript, only a tree tells which imports are erased.
			const imports = /\.[cm]?js$/.test(path) ? scanImports(text) : [];
			return { ...NOTHING, imports, inlined: findInlined(text), isTooLarge };
		}
		const tree = parseModule(text, path);
		return {
			imports: findImports(tree),
			ownExports: findOwnExports(tree),
			landmarks: findLandmarks(tree),
			inlined: findInlined(text),
			patterns: size <= MAX_SIZE.ownCode ? findPatterns(tree) : undefined,
		};
	} catch (error) {
		const line = (error as { loc?: { line: number } }).loc?.line;
		// Anything else is a limit of the checker's, such as nesting too deep for its stack.
		const syntaxError =
			error instanceof SyntaxError ? { message: messageOf(error).replace(/\.? \(\d+:\d+\)$/, ""), line } : undefined;
		return { ...NOTHING, syntaxError, isTooLarge };
	}
}

export function readGraph(
	host: Host,
	facts: HostFacts,
	{ root, origin, agentDir }: Placement,
	entries: string[],
): Module[] {
	if (entries.length === 0) return [];
	const resolve = createResolver(host);
	const isInstalled = root !== origin;

	function follow(found: Import, importer: string): ResolvedImport {
		const { specifier, how } = found;
		if (isBuiltin(specifier) || specifier.startsWith("data:")) return { ...found, outcome: "builtin" };
		if (facts.modules.has(specifier) && how !== "node") return { ...found, outcome: "host" };
		const path = how === "erased" ? undefined : resolve(specifier, importer);
		// What lies above the install is on this machine only.
		if (path && (!isInstalled || isWithin(agentDir, path)))
			return { ...found, outcome: "file", target: relativePath(root, path) };
		const atHome = origin && how !== "erased" && resolve(specifier, `${origin}/${relativePath(root, importer)}`);
		return { ...found, outcome: "missing", unpublished: atHome ? relativePath(origin, atHome) : undefined };
	}

	const entryFiles = entries.flatMap((entry) => resolve(entry, entry) ?? []).map((path) => relativePath(root, path));
	const modules = new Map<string, Module>();
	const isOwnSource = (file: string): boolean =>
		/\.[cm]?[jt]sx?$/.test(file) && !/(^|\/)node_modules\//.test(file) && !(isInstalled && file.startsWith("../"));

	// Depth first without recursion, because a long chain of imports would overflow the call stack.
	const pending: [file: string, optional: boolean][] = [];

	function visit(file: string, optional: boolean): void {
		const known = modules.get(file);
		if (!isOwnSource(file) || (known && (optional || !known.optional))) return;
		const path = `${root}/${file}`;
		const found = known ?? analyse(path);
		const imports = known?.imports ?? found.imports.map((one) => follow(one, path));
		modules.set(file, { ...found, file, isEntry: entryFiles.includes(file), optional, imports });
		for (const { target, caught } of imports.toReversed()) if (target) pending.push([target, optional || caught]);
	}

	for (const file of entryFiles) pending.unshift([file, false]);
	for (let next = pending.pop(); next; next = pending.pop()) visit(...next);
	return [...modules.values()];
}

/** What a file that a script runs can't do without. */
export interface ScriptNeeds {
	readonly packages: readonly string[];
	/** From the root. */
	readonly files: readonly string[];
}

/** For each file that a script of package.json may run. It is read in the author's folder, where nothing is left out. */
export function readScriptImports(host: Host, placement: Placement): Map<string, ScriptNeeds> {
	const { root, origin = root, scriptFiles = [] } = placement;
	const resolve = createResolver(host);

	function needsOf(script: string): ScriptNeeds {
		const packages: string[] = [];
		const files = new Set([script]);
		for (const file of files) {
			for (const { how, caught, lazy, specifier } of analyse(`${origin}/${file}`).imports) {
				if (how !== "static" && (how !== "require" || caught)) continue;
				if (!specifier.startsWith(".")) packages.push(specifier);
				else if (!lazy) {
					const found = resolve(specifier, `${origin}/${file}`);
					files.add(found ? relativePath(origin, found) : posix.join(posix.dirname(file), specifier));
				}
			}
		}
		return { packages, files: [...files] };
	}
	return new Map(scriptFiles.map((file) => [file, needsOf(file)]));
}
