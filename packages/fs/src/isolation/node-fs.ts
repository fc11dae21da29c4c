/** Patches each function of `node:fs` that takes a path or a descriptor. */
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { type AnyFunction, patch } from "../core/patch.ts";
import { encodeName } from "../memory/listing.ts";
import { callbackForm, type Form, promiseForm, syncForm } from "./forms.ts";
import { planCall, toPath } from "./plan.ts";
import { type CallName, SIGNATURES } from "./signatures.ts";

/** Returns the patched function. Some exist only on macOS, or only in a newer Node. */
function patchIfPresent(owner: object, name: string, form: Form): AnyFunction {
	if (Reflect.get(owner, name)) patch(owner, name, "workspace", form);
	return Reflect.get(owner, name);
}

/** Patches `node:fs` or a copy of it, and returns the synchronous form behind each promise form. */
function patchCalls(owner: typeof fs): Map<CallName, AnyFunction> {
	const native = patchIfPresent(owner.realpathSync, "native", syncForm("realpath"));
	patchIfPresent(owner.realpath, "native", callbackForm("realpath", native));
	const syncForms = new Map<CallName, AnyFunction>();
	for (const name of Object.keys(SIGNATURES) as CallName[]) {
		const sync = patchIfPresent(owner, `${name}Sync`, syncForm(name));
		patchIfPresent(owner, name, callbackForm(name, sync));
		syncForms.set(name, sync);
	}
	// Unlike the native and the promise form, these two drop `..` with the name before it, even if that is a link.
	for (const name of ["realpath", "realpathSync"]) {
		patch(owner, name, "normalize", (real, [path, ...rest]) =>
			real(typeof path === "string" ? resolve(path) : path, ...rest),
		);
	}
	return syncForms.set("realpath", native);
}

/** Pi locks files through graceful-fs, which copies `node:fs` when it loads. That may have been before the kit. */
function loadedCopies(): (typeof fs)[] {
	const { cache } = createRequire(import.meta.url);
	const files = Object.keys(cache).filter((file) => basename(file) === "graceful-fs.js");
	return files.map((file) => cache[file]?.exports).filter((copy) => copy?.realpathSync);
}

export function patchFs(): void {
	for (const copy of loadedCopies()) patchCalls(copy);
	for (const [name, sync] of patchCalls(fs)) patchIfPresent(fs.promises, name, promiseForm(name, sync));
	patchBlobs();
	patchTempFiles();
	patchDisposableFolders();
}

function patchBlobs(): void {
	patchIfPresent(fs, "openAsBlob", (real, [path, options]) => {
		const { inMemory, args } = planCall("stat", [path]);
		if (!inMemory) return real(args[0], options);
		return fs.promises.readFile(path as string).then((bytes) => new Blob([bytes], options as fs.OpenAsBlobOptions));
	});
	patchIfPresent(fs, "openAsBlobSync", (real, [path, options]) => {
		const { inMemory, args } = planCall("stat", [path]);
		if (!inMemory) return real(args[0], options);
		return new Blob([fs.readFileSync(path as string)], options as fs.OpenAsBlobOptions);
	});
}

/** `mkstemp` is an exclusive `open` of a random name. A prefix of the wrong type is left for Node to reject. */
function patchTempFiles(): void {
	function patchForm(owner: object, name: string, open: (file: string, path: unknown, last: unknown) => unknown): void {
		patchIfPresent(owner, name, (real, args) => {
			const prefix = toPath(args[0]);
			if (prefix === undefined) return real(...args);
			const file = prefix + randomBytes(3).toString("hex");
			const encoding = Buffer.isBuffer(args[0]) ? "buffer" : (Object(args[1]).encoding ?? args[1]);
			return open(
				file,
				encodeName(file, { encoding: typeof encoding === "string" ? (encoding as BufferEncoding) : null }),
				args.at(-1),
			);
		});
	}
	patchForm(fs, "mkstempSync", (file, path) => ({ path, fd: fs.openSync(file, "wx+", 0o600) }));
	patchForm(fs.promises, "mkstemp", async (file, path) => ({
		path,
		handle: await fs.promises.open(file, "wx+", 0o600),
	}));
	patchForm(fs, "mkstemp", (file, path, callback) =>
		fs.open(file, "wx+", 0o600, (error, fd) => (callback as AnyFunction)(...(error ? [error] : [null, { path, fd }]))),
	);
}

function patchDisposableFolders(): void {
	patchIfPresent(fs.promises, "mkdtempDisposable", async (_, [prefix, options]) => {
		const path = await fs.promises.mkdtemp(prefix as string, options as undefined);
		const absolute = resolve(String(path));
		const remove = () => fs.promises.rm(absolute, { recursive: true, force: true });
		return { path, remove, [Symbol.asyncDispose]: remove };
	});
	patchIfPresent(fs, "mkdtempDisposableSync", (_, [prefix, options]) => {
		const path = fs.mkdtempSync(prefix as string, options as undefined);
		const absolute = resolve(String(path));
		const remove = () => fs.rmSync(absolute, { recursive: true, force: true });
		return { path, remove, [Symbol.dispose]: remove };
	});
}
