import { withForwardSlashes } from "@pi-testkit/fs/internal";
import { callersOf, type Origin } from "../../core/origin/stack.ts";
import type { PiPurpose } from "../../world/processes/rules.ts";

/** The files in which Pi starts programs for itself: a command line doesn't tell Pi's `git` from an extension's. */
export const PURPOSE_BY_FILE: Readonly<Record<string, PiPurpose>> = {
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

const PASSES_ON = /\/cross-spawn\/|\/pi-coding-agent\/(dist|src)\/utils\/child-process\.[jt]s$/;

export function purposeOf(origin: Origin): PiPurpose | undefined {
	const files = callersOf(origin).map(({ file }) => withForwardSlashes(file));
	// With source maps on, a frame names Pi's source file.
	const caller = files.find((file) => !PASSES_ON.test(file))?.replace(/\/src\/((?:(?!\/src\/).)*)\.ts$/, "/dist/$1.js");
	return Object.entries(PURPOSE_BY_FILE).find(([file]) => caller?.endsWith(`/${file}`))?.[1];
}
