/** Patches each function of `node:fs` that takes a path or a descriptor. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { type AnyFunction, patch } from "../core/patch.ts";
import { callbackForm, type Form, promiseForm, syncForm } from "./forms.ts";
import { planCall } from "./plan.ts";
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
	patch(fs, "openAsBlob", "workspace", (real, [path, options]) => {
		const { inMemory, args } = planCall("stat", [path]);
		if (!inMemory) return real(args[0] as string, options);
		return fs.promises.readFile(path).then((bytes) => new Blob([bytes], options));
	});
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
