/** Under `strict`, notices what extensions print while Pi owns the screen. It is still printed. */
import { format, stripVTControlCharacters } from "node:util";
import { createScopeSlot, patch, type Scope } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import { createBlame } from "../handles/blame.ts";

export interface OutputOptions {
	mode?: string;
	piFolder: string;
}

export interface Output extends Fake {
	/** Pi's screen is up from `session_start` until Pi quits. */
	setScreen(isUp: boolean): void;
}

/** Strings for the terminal itself, such as a notification, an image or the bell. They move no cursor. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const TERMINAL_STRINGS = /\x1b[\]P_][^\x07]*?(\x07|\x1b\\)|\x07/g;

const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug", "trace", "dir", "table", "group"] as const;

const listeners = createScopeSlot<((via: string, text: string, origin: Origin) => void) | undefined>("output");
const muted = createScopeSlot<true>("muted");
/** Nothing is patched until a strict instance is made. `install` then runs again, before that instance starts Pi. */
let isWanted = false;
let isPrinting = false;

function watch(owner: object, name: string, via: string, textOf: (args: unknown[]) => string): void {
	patch(owner, name, "output", (real, args) => {
		// One print may pass through several of these, as `console.table` calls `console.log`, which writes to stdout.
		if (isPrinting) return real(...args);
		listeners.current()?.(via, textOf(args), captureOrigin());
		if (muted.current()) {
			const done = args.at(-1);
			if (name === "write" && typeof done === "function") process.nextTick(done);
			return true;
		}
		isPrinting = true;
		try {
			return real(...args);
		} finally {
			isPrinting = false;
		}
	});
}

/** The console and the streams are both watched, because a test runner's console doesn't print through the process's streams. */
function install(): void {
	if (!isWanted) return;
	for (const name of CONSOLE_METHODS) watch(console, name, `console.${name}`, (args) => `${format(...args)}\n`);
	for (const name of ["stdout", "stderr"] as const)
		watch(process[name], "write", `process.${name}.write`, ([chunk]) => String(Buffer.from(chunk as string)));
}

/** Drops what this instance prints. The explorer starts hundreds, which would each print the same. */
export function muteOutput(scope: Scope): void {
	isWanted = true;
	muted.set(scope, true);
}

function create({ scope, faults, strict }: Core, { mode = "tui", piFolder }: OutputOptions): Output {
	if (!strict || mode !== "tui") return { setScreen() {} };
	isWanted = true;
	const reported = new Set<string>();
	let blame: ReturnType<typeof createBlame> | undefined;

	function onPrint(via: string, printed: string, origin: Origin): void {
		const text = stripVTControlCharacters(printed.replace(TERMINAL_STRINGS, ""));
		if (!text) return;
		blame ??= createBlame(piFolder);
		const place = blame({ origin });
		if (typeof place === "string" || reported.has(`${place.file}:${place.line}`)) return;
		reported.add(`${place.file}:${place.line}`);
		faults.report({ code: "console-output", via, text: text.trim(), place });
	}

	return { setScreen: (isUp) => listeners.set(scope, isUp ? onPrint : undefined) };
}

export const output: FakeDefinition<Output, OutputOptions> = { install, create };
