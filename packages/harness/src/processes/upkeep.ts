import { framesOf, type Origin } from "../leaks/origin.ts";

/**
 * What Pi starts programs for without being asked to.
 * - `lookup` finds or ends a program, and changes no file.
 * - `search` is rg or fd behind the grep and find tools.
 * - `optional` adds a nicety, and Pi does as well without the program.
 * - `packages` is npm or git, for a package that the settings list.
 */
export type Upkeep = "lookup" | "search" | "optional" | "packages";

/** By the file that makes the call: a command line doesn't tell Pi's `git` from an extension's. */
export const UPKEEP_FILES: Readonly<Record<string, Upkeep>> = {
	"pi-coding-agent/dist/utils/shell.js": "lookup",
	"pi-coding-agent/dist/utils/tools-manager.js": "lookup",
	"pi-coding-agent/dist/core/footer-data-provider.js": "lookup",
	"pi-tui/dist/autocomplete.js": "lookup",
	"pi-coding-agent/dist/core/tools/grep.js": "search",
	"pi-coding-agent/dist/core/tools/find.js": "search",
	"pi-coding-agent/dist/config.js": "optional",
	"pi-coding-agent/dist/utils/paths.js": "optional",
	"pi-coding-agent/dist/modes/interactive/interactive-mode.js": "optional",
	"pi-tui/dist/terminal-image.js": "optional",
	"pi-coding-agent/dist/core/package-manager.js": "packages",
};

const PASSES_ON = /^node:|\/cross-spawn\/|\/pi-coding-agent\/(dist|src)\/utils\/child-process\.[jt]s$/;

export function upkeepOf(origin: Origin): Upkeep | undefined {
	const files = framesOf(origin).map(({ file }) => file.replaceAll("\\", "/"));
	// With source maps on, a frame names Pi's source file.
	const caller = files.find((file) => !PASSES_ON.test(file))?.replace(/\/src\/((?:(?!\/src\/).)*)\.ts$/, "/dist/$1.js");
	return Object.entries(UPKEEP_FILES).find(([file]) => caller?.endsWith(`/${file}`))?.[1];
}
