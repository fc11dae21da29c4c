import type { Run } from "@pi-testkit/explore";
import { type PiProcess, startPiProcess } from "./pi/process.ts";
import type { PiChoice } from "./pi/versions.ts";
import type { Scratch } from "./system/cleanup.ts";

const DEFAULT_SILENCE = 60;

interface BenchOptions {
	readonly static: boolean;
	readonly timeout?: number;
	readonly explore?: number;
	readonly seed: number;
	readonly writeTraces?: string;
	readonly writeTests?: string;
	onProgress(message: string): void;
	/** Told of each run of the search. */
	onRun?(run: Run): void;
}

/** What the packages that are checked on one Pi share. */
export interface Bench extends BenchOptions {
	readonly scratch: Scratch;
	/** For how many seconds one step may block its process. */
	readonly silence: number;
	/** A process that no package's code has run in. */
	process(): PiProcess;
	/** The same, to run code in. The caller must stop it. */
	takeProcess(): PiProcess;
	close(): Promise<void>;
}

export function createBench(pi: PiChoice, scratch: Scratch, options: BenchOptions): Bench {
	let unused: PiProcess | undefined;
	function process(): PiProcess {
		unused ??= startPiProcess(pi, scratch, { isolated: !options.static });
		return unused;
	}
	function takeProcess(): PiProcess {
		const taken = process();
		unused = undefined;
		return taken;
	}
	const close = async (): Promise<void> => unused && takeProcess().stop();
	return { ...options, scratch, silence: options.timeout ?? DEFAULT_SILENCE, process, takeProcess, close };
}
