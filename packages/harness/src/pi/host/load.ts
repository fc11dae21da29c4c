import type * as Ai from "@earendil-works/pi-ai/compat";
import type * as Pi from "@earendil-works/pi-coding-agent";
import type * as Tui from "@earendil-works/pi-tui";
import { withFastImports } from "./fast-import.ts";
import { loadInternals, loadSampling, type PiInternals, readEventNames, type Sampling } from "./internals.ts";
import { type InstalledPackage, locatePackage, locatePi } from "./locate.ts";
import { checkPatches, PATCHED } from "./patches.ts";

/** One installed Pi, with the copies of pi-ai and pi-tui that it uses. */
export interface Host {
	readonly installed: InstalledPackage;
	readonly pi: typeof Pi;
	/** The wider entry that Pi gives to extensions. */
	readonly ai: typeof Ai;
	readonly tui: typeof Tui;
	readonly internals: PiInternals;
	readonly sampling: Sampling;
	readonly eventNames: readonly string[];
	/** Whether the kit skips work of Pi's that changes no result. `PI_TESTKIT_SHORT_CUTS=0` turns that off. */
	readonly takesShortCuts: boolean;
}

export const takesShortCuts = process.env.PI_TESTKIT_SHORT_CUTS !== "0";

const hosts = new Map<string, Promise<Host>>();

async function importHost(installed: InstalledPackage): Promise<Host> {
	const importPi = () => import(/* @vite-ignore */ installed.entry);
	const pi = await (takesShortCuts ? withFastImports([installed.entry], importPi) : importPi());
	const aiPackage = locatePackage("@earendil-works/pi-ai", installed.entry, "./compat");
	const [ai, tui, internals, sampling] = await Promise.all([
		import(/* @vite-ignore */ aiPackage.entry),
		import(/* @vite-ignore */ locatePackage("@earendil-works/pi-tui", installed.entry).entry),
		loadInternals(installed),
		loadSampling(aiPackage),
	]);
	checkPatches({ installed, pi, tui }, PATCHED);
	// The `pi` command does this first. Without it, an invalid theme loads silently.
	internals.setThemeJsonValidator(internals.validateThemeJson);
	return { installed, pi, ai, tui, internals, sampling, eventNames: readEventNames(installed), takesShortCuts };
}

/**
 * Imports the Pi that the file `from` would import: by default, the one installed beside the kit.
 * The kit never imports Pi statically, because Node's modules must be patched before Pi captures them.
 */
export async function loadHost(from: string = import.meta.url): Promise<Host> {
	const host = hosts.get(from) ?? importHost(locatePi(from));
	hosts.set(from, host);
	return host;
}
