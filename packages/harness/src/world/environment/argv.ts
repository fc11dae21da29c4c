import { createRequire } from "node:module";
import { join } from "node:path";
import { createScopeSlot, currentScope, processWide } from "@pi-testkit/fs/internal";

/** The options of `createFakePi` that a person would type after `pi`. */
export interface ArgvOptions {
	piFolder: string;
	mode?: "tui" | "rpc" | "json" | "print";
	tools?: readonly string[];
	flags?: Readonly<Record<string, boolean | string>>;
}

export const argvs = createScopeSlot<string[]>("argv");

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

export function patchArgv(): void {
	processWide("argv", () => {
		let real = process.argv;
		return Object.defineProperty(process, "argv", {
			get: () => argvs.current() ?? real,
			set(argv: string[]) {
				const scope = currentScope();
				if (scope) argvs.set(scope, argv);
				else real = argv;
			},
		});
	});
}
