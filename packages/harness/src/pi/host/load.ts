import type * as Ai from "@earendil-works/pi-ai/compat";
import type * as Pi from "@earendil-works/pi-coding-agent";
import type * as Tui from "@earendil-works/pi-tui";
import { checkMembers, checkPrograms } from "./contract.ts";
import { withFastImports } from "./fast-import.ts";
import { importModule, loadInternals, type PiInternals } from "./internals.ts";
import { type InstalledPackage, locatePackage, locatePi } from "./locate.ts";
import { type Declarations, readDeclarations } from "./pi-files.ts";

/** One installed Pi, with the copies of pi-ai and pi-tui that it uses. */
export interface Host extends Declarations {
	readonly installed: InstalledPackage;
	readonly pi: typeof Pi;
	/** The wider entry that Pi gives to extensions. */
	readonly ai: typeof Ai;
	readonly tui: typeof Tui;
	/** pi-agent-core, which the kit only patches. */
	readonly agent: object;
	readonly internals: PiInternals;
	/** Whether the kit skips work of Pi's that changes no result. `PI_TESTKIT_SHORT_CUTS=0` turns that off. */
	readonly takesShortCuts: boolean;
}

export const takesShortCuts = process.env.PI_TESTKIT_SHORT_CUTS !== "0";

const hosts = new Map<string, Promise<Host>>();

/** Imports a Pi with `load`, and refuses one that doesn't keep the contract. */
export async function importHost(installed: InstalledPackage, load = importModule): Promise<Host> {
	const importPi = () => load(installed.entry);
	const pi = await (takesShortCuts ? withFastImports([installed.entry], importPi) : importPi());
	const locate = (name: string, subpath?: string): InstalledPackage =>
		locatePackage(`@earendil-works/${name}`, installed.entry, subpath);
	const packages = { "pi-coding-agent": installed, "pi-ai": locate("pi-ai", "./compat"), "pi-tui": locate("pi-tui") };
	const [ai, tui, agent] = await Promise.all(
		[packages["pi-ai"], packages["pi-tui"], locate("pi-agent-core")].map(({ entry }) => load(entry)),
	);
	const modules = { pi, ai, tui, agent } as unknown as Pick<Host, "pi" | "ai" | "tui" | "agent">;
	const internals = await loadInternals(packages, load);
	const host: Host = { installed, ...modules, internals, ...readDeclarations(installed), takesShortCuts };
	checkPrograms(packages);
	checkMembers(host, "core");
	// The `pi` command does this first. Without it, an invalid theme loads silently.
	internals.setThemeJsonValidator(internals.validateThemeJson);
	return host;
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
