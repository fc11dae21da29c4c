import type { RuleId } from "./rules/ids.ts";

/** The options of `pi-testkit check` that decide what is found. */
export interface CheckOptions {
	/** Runs none of the package's code, and so finds less. */
	static?: boolean;
	/** Versions or tags of Pi, each installed once into a cache. By default, the Pi installed beside the kit. */
	pi?: readonly string[];
	/** Other targets to load beside the package, to find clashes with them. */
	with?: readonly string[];
	/** Rules whose findings are left out, besides those that the package's package.json lists. */
	ignore?: readonly RuleId[];
	/** A file of accepted findings, which are left out. */
	baseline?: string;
	/** A file to write this check's errors and warnings to, as accepted. They are left out of the report. */
	writeBaseline?: string;
	/** Mends what is mechanical in the target's own files first. */
	fix?: boolean;
	/** For how many seconds one step of the package may block its process. 60 by default. */
	timeout?: number;
	/** `0` leaves the explorer out. More makes the search longer, by about as much as takes this many seconds. */
	explore?: number;
	/** For the search. 1 by default. */
	seed?: number;
	/** A folder to write a vitest file to, for each finding that has `steps`. */
	writeTests?: string;
	/** A folder to write a trace page to, for each finding that has `steps`. */
	writeTraces?: string;
	/** Told of each slow step as it begins. */
	onProgress?(message: string): void;
}
