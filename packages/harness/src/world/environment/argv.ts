import Module, { createRequire } from "node:module";
import { join } from "node:path";
// Node updates the named exports only of a module that something has imported.
import process from "node:process";
import { inspect } from "node:util";
import { createScopeSlot, currentScope, patch, processWide } from "@pi-testkit/fs/internal";

/** The options of `createFakePi` that a person would type after `pi`. */
export interface ArgvOptions {
	piFolder: string;
	mode?: "tui" | "rpc" | "json" | "print";
	tools?: readonly string[];
	flags?: Readonly<Record<string, boolean | string>>;
}

export const argvs = createScopeSlot<string[]>("argv");
/** Node's own options. `fork` hands them on, and those of a test runner can keep a child from starting. */
export const execArgvs = createScopeSlot<string[]>("execArgv");

const require = createRequire(import.meta.url);

const MODE_ARGUMENTS = { tui: [], rpc: ["--mode", "rpc"], json: ["--mode", "json"], print: ["--print"] };

/** What `process.argv` is under the `pi` command. Extensions start a second Pi from it, and read flags there early. */
export function argvFor({ piFolder, mode = "tui", tools, flags = {} }: ArgvOptions): string[] {
	const { bin } = require(join(piFolder, "package.json"));
	const given = Object.entries(flags).flatMap(([name, value]) => {
		if (typeof value === "string") return [`--${name}`, value];
		return value ? [`--${name}`] : [];
	});
	const active = tools?.length ? ["--tools", tools.join(",")] : tools ? ["--no-tools"] : [];
	return [process.execPath, join(piFolder, bin.pi), ...MODE_ARGUMENTS[mode], ...active, ...given];
}

/** `import { argv } from "node:process"` holds one list for all instances, so that list looks each use up afresh. */
function liveView(current: () => string[]): string[] {
	return new Proxy(Object.assign([], { [inspect.custom]: current }), {
		get: (_, key) => Reflect.get(current(), key),
		set: (_, key, value) => Reflect.set(current(), key, value),
		has: (_, key) => Reflect.has(current(), key),
		deleteProperty: (_, key) => Reflect.deleteProperty(current(), key),
		ownKeys: () => Reflect.ownKeys(current()),
		getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(), key),
	});
}

export function patchArgv(): void {
	processWide("argv", () => {
		let isExporting = false;
		for (const [name, slot] of Object.entries({ argv: argvs, execArgv: execArgvs })) {
			let real: string[] = Reflect.get(process, name);
			const current = (): string[] => slot.current() ?? real;
			const exported = liveView(current);
			Object.defineProperty(process, name, {
				get: () => (isExporting ? exported : current()),
				set(list: string[]) {
					// A test that saved the import, and now restores it, must not make the view look itself up.
					const [scope, own] = [currentScope(), list === exported ? current() : list];
					if (scope) slot.set(scope, own);
					else real = own;
				},
			});
		}
		patch(Module, "syncBuiltinESMExports", "argv", (sync) => {
			isExporting = true;
			try {
				sync();
			} finally {
				isExporting = false;
			}
		});
		Module.syncBuiltinESMExports();
	});
}
