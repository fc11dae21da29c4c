/**
 * A native addon reaches the disk, programs and the network without Node's modules. So an instance may call one only if
 * it is SQLite, whose files the kit can route, or if the test has named it.
 */
import { createRequire } from "node:module";
import { parse } from "node:path";
import { withoutWarnings } from "../core/node-private.ts";
import { type AnyFunction, callPatched, patch, withLooseMembers } from "../core/patch.ts";
import { withForwardSlashes } from "../core/platform.ts";
import { currentScope } from "../core/scope.ts";
import { permitsOf, requirePermit } from "./permits.ts";
import { isSqliteAddon, patchSqliteAddon } from "./sqlite.ts";

const PLATFORM = /[-.](?:darwin|linux|win32|freebsd|android).*$/;

const packageIn = (text: string): string | undefined =>
	/.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(withForwardSlashes(text))?.[1];

/** The package that an addon's file is in, the same on every platform: `@img/sharp` for `@img/sharp-linux-x64`. */
function nameOfAddon(file: string): string {
	return (packageIn(file) ?? parse(file).name).replace(PLATFORM, "");
}

/** These call a compiler, such as swc, and return before the module runs. */
const COMPILES = /@jest[\\/]transform|node:internal\/modules\/customization_hooks/;
const LOADS = /node:internal\/modules\/|node_modules[\\/](?:jiti|jest-runtime)[\\/]/;

/**
 * Whether a call is part of loading a module, and so none of the extension's doing. That is a compiler's, or that of a
 * library which sets up its addon as it is imported, as sharp does.
 */
function isPartOfLoading(): boolean {
	const [origin, limit] = [{ stack: "" }, Error.stackTraceLimit];
	Error.stackTraceLimit = 30;
	Error.captureStackTrace(origin, callPatched);
	Error.stackTraceLimit = limit;
	const frames = origin.stack.split("\n").slice(1);
	const loader = frames.findIndex((frame) => LOADS.test(frame));
	const packages = new Set(
		frames
			.slice(0, Math.max(loader, 0))
			.filter((frame) => /:\d+/.test(frame))
			.map(packageIn),
	);
	return COMPILES.test(origin.stack) || (packages.size === 1 && !packages.has(undefined));
}

/** The functions that `owner` has itself, each with whether it can be replaced. */
function functionsOf(owner: object): { key: string; value: AnyFunction; isFixed: boolean }[] {
	return Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([key, { value, configurable }]) =>
		typeof value === "function" && key !== "constructor" ? { key, value, isFixed: !configurable } : [],
	);
}

/** Guards each function that `owner` has, with the static and other methods of those that are classes. */
function guardFunctions(owner: object, name: string, seen = new Set<object>()): void {
	if (seen.has(owner)) return;
	seen.add(owner);
	for (const { key, value, isFixed } of functionsOf(owner)) {
		for (const inner of [value, Object(value.prototype)]) guardFunctions(inner, name, seen);
		if (isFixed) continue;
		patch(owner, key, "addon", (real, args) => {
			const scope = currentScope();
			if (scope && !permitsOf(scope).names.includes(name) && !isPartOfLoading()) {
				requirePermit({ user: "addon", name, call: key === "exports" ? "" : key });
			}
			return real(...args);
		});
	}
}

function guardAddon(module: { exports: object }, file: string): void {
	const name = nameOfAddon(file);
	if (name.startsWith("@earendil-works/") || Object(module.exports) !== module.exports) return;
	if (typeof module.exports === "function") {
		const holder = { exports: module.exports };
		guardFunctions(holder, name);
		module.exports = holder.exports;
		return;
	}
	// Node-API makes an export read-only unless the addon says otherwise.
	if (functionsOf(module.exports).some(({ isFixed }) => isFixed)) module.exports = withLooseMembers(module.exports);
	const namespaces = Object.values(Object.getOwnPropertyDescriptors(module.exports))
		.map(({ value }) => value)
		.filter((value) => value?.constructor === Object);
	if (isSqliteAddon(module.exports)) patchSqliteAddon(module.exports);
	else for (const owner of [module.exports, ...namespaces]) guardFunctions(owner, name);
}

/** Node's own ways past `node:fs`: WebAssembly that is given folders, and calls into a C library. */
function patchForeignCode(): void {
	const [wasi, ffi] = withoutWarnings(() => ["node:wasi", "node:ffi"].map((name) => process.getBuiltinModule(name)));
	if (ffi) guardFunctions(ffi, "node:ffi");
	if (!wasi) return;
	patch(wasi, "WASI", "addon", (real, args) => {
		const hasFolders = Object.keys(Object(args[0]).preopens ?? {}).length > 0;
		if (hasFolders) requirePermit({ user: "addon", name: "node:wasi", call: "WASI with preopens" });
		return real(...args);
	});
}

export function patchAddons(): void {
	patchForeignCode();
	for (const [file, module] of Object.entries(createRequire(import.meta.url).cache)) {
		if (module && file.endsWith(".node")) guardAddon(module, file);
	}
	patch(process, "dlopen", "addon", (real, args) => {
		real(...args);
		guardAddon(args[0] as { exports: object }, args[1]);
	});
}
