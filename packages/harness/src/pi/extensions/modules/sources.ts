/**
 * Tells an extension's modules from the test's own. That has to be known before any of them runs, and so before the
 * test says what it gives to Pi, which is why it is read from the source text.
 */
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import { processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { isKitFile, packageOf } from "../../../core/origin/stack.ts";

/** Stands for every export, as in `import * as all`. */
export const ALL = "*";

interface Source {
	/** The project's files that it imports, each with the names that it takes. */
	readonly imports: Map<string, Set<string>>;
	/** A test file, or a module that imports the kit or a test runner. */
	isTestCode: boolean;
	readonly mentionsKit: boolean;
	readonly looksLikeExtension: boolean;
}

const STATIC_IMPORT = /\b(?:import|export)\b\s*(?:([\w$\s,*]*(?:\{[^{}]*\})?)\s*from\s*)?["']([^"'\n]+)["']/g;
const CALLED_IMPORT =
	/(?:(\{[^{}]*\})\s*=\s*(?:await\s+)?)?\b(?:import|require|mock\.module)\s*\(\s*["'`]([^"'`\n]+)["'`]/g;
const COMMENT = /\/\*.*?\*\/|\/\/[^\n]*/gs;

const KIT = /\bpi-testkit(?:\/(?:vitest|explore|check))?["']|\bcreateFakePi\b/;
const TEST_TOOLS = /^(?:pi-testkit|vitest|node:test|@jest\/globals)(?:\/|$)/;
/** Pi takes the default export for the factory. One that has a name shows by its use of Pi's API. */
const EXTENSION =
	/\bexport\s+default\s+(?![\s{["'`]|class\b)|\bas\s+default\b|\bexports(?:\.default)?\s*=\s*(?![\s{=])|\bExtension(?:API|Factory)\b|\.register(?:Tool|Command|Provider|Shortcut|Flag)\s*\(|\bpi\.on\s*\(/;
const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = ["", ".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs", ".cjs", "/index.ts", "/index.js"];

const known = processWide("sources", () => ({
	sources: new Map<string, Source>(),
	extensions: new Set<string>(),
	usesKit: false,
}));

/** Whether this is a file of the project, and not of a dependency or of a linked kit. */
export function isProjectFile(file: string): boolean {
	return isAbsolute(file) && !packageOf(file) && !isKitFile(file);
}

function isFile(path: string): boolean {
	try {
		return statSync(path).isFile();
	} catch {
		return false;
	}
}

/** The file that an import most likely means. What only the runner can resolve is added by `noteImport`. */
function locate(specifier: string, importer: string): string | undefined {
	if (specifier.startsWith(".") || isAbsolute(specifier)) {
		const path = resolve(dirname(importer), specifier);
		const found = [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, "ts$1")].find(isFile);
		return found && realpathSync(found);
	}
	if (isBuiltin(specifier) || TEST_TOOLS.test(specifier)) return undefined;
	try {
		// Another package of the same repository.
		return createRequire(importer).resolve(specifier);
	} catch {
		return undefined;
	}
}

/** The exports that a clause takes: `default` and `b` for `a, { b as c, type D }`. */
function namesIn(clause: string): string[] {
	const [outside = "", inside = ""] = clause.replace(COMMENT, "").split(/[{}]/);
	if (outside.includes(ALL)) return [ALL];
	const named = inside.split(",").flatMap((one) => /^\s*(?!type\s+\w)([\w$]+)/.exec(one)?.[1] ?? []);
	return /\w/.test(outside) ? ["default", ...named] : named;
}

function read(file: string): Source {
	const text = CODE.test(file) && isFile(file) ? readFileSync(file, "utf8") : "";
	const found = [
		...[...text.matchAll(STATIC_IMPORT)].filter(([, clause = ""]) => !/^type\s+(?!,|$)/.test(clause)),
		...text.matchAll(CALLED_IMPORT),
	];
	const imports = new Map<string, Set<string>>();
	for (const [whole, clause, specifier = ""] of found) {
		const target = locate(specifier, file);
		if (!target || !isProjectFile(target)) continue;
		const names = clause === undefined && whole.includes("(") ? [ALL] : namesIn(clause ?? "");
		imports.set(target, new Set([...(imports.get(target) ?? []), ...names]));
	}
	const isTestCode = found.some(([, , specifier = ""]) => TEST_TOOLS.test(specifier));
	const mentionsKit = KIT.test(text.replace(/^\s*(?:\/\/|\/?\*).*/gm, ""));
	return { imports, isTestCode, mentionsKit, looksLikeExtension: EXTENSION.test(text) };
}

/** Adds `file` and all that it imports to `found`, but for test code. */
function collect(file: string, found: Set<string>): void {
	const source = known.sources.get(file);
	if (!source || source.isTestCode || found.has(file)) return;
	found.add(file);
	for (const imported of source.imports.keys()) collect(imported, found);
}

/** These files and all of the project that they import, as they are on disk now. */
export function readSources(files: readonly string[], skip?: ReadonlyMap<string, Source>): Map<string, Source> {
	const pending = new Set(files);
	const sources = new Map<string, Source>();
	for (const file of pending) {
		if (skip?.has(file)) continue;
		const source = runOutsideScope(() => read(file));
		sources.set(file, source);
		for (const imported of source.imports.keys()) pending.add(imported);
	}
	return sources;
}

function scan(file: string, isTestFile = false): void {
	const sources = readSources([file], known.sources);
	for (const [path, source] of sources) {
		source.isTestCode ||= isTestFile && path === file;
		known.usesKit ||= source.mentionsKit;
		known.sources.set(path, source);
	}
	for (const [path, source] of sources) if (source.looksLikeExtension) collect(path, known.extensions);
}

/** Forgets the test file before this one. */
export function beginTestFile(file: string): void {
	known.sources.clear();
	known.extensions.clear();
	known.usesKit = false;
	scan(file, true);
}

/** Whether the test file, or anything that it has imported, uses the kit. */
export const usesKit = (): boolean => known.usesKit;

/** Whether a module belongs to an extension. In a test file that doesn't use the kit, none does. */
export function isExtensionModule(file: string): boolean {
	if (!isProjectFile(file)) return false;
	scan(file);
	return known.usesKit && known.extensions.has(file);
}

/** Whether this is a module of an extension that no other one imports, and so may export its factory. */
export function isEntryModule(file: string): boolean {
	return known.extensions.has(file) && ![...known.extensions].some((one) => known.sources.get(one)?.imports.has(file));
}

export function isTestCode(file: string): boolean {
	return known.sources.get(file)?.isTestCode ?? false;
}

/** Adds an import that the runner has resolved, which may be through an alias of the project's config. */
export function noteImport(importer: string, file: string): void {
	if (!isProjectFile(importer) || !isProjectFile(file)) return;
	scan(importer);
	scan(file);
	const { imports } = known.sources.get(importer) as Source;
	if (!imports.has(file)) imports.set(file, new Set([ALL]));
	if (known.extensions.has(importer)) collect(file, known.extensions);
}

/**
 * The modules of an extension that the test has a hand in: those that it takes something from, and all that they import.
 * @param counts Whether the import of these names from a file is more than that of a factory.
 */
export function modulesUsedByTest(counts: (file: string, names: ReadonlySet<string>) => boolean): Set<string> {
	const used = new Set<string>();
	for (const [importer, { imports }] of known.sources) {
		if (known.extensions.has(importer)) continue;
		for (const [file, names] of imports) if (known.extensions.has(file) && counts(file, names)) collect(file, used);
	}
	return used;
}
