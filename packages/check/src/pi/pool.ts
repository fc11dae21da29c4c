/** Runs a package's inputs on as many processes as there are cores. */
import { availableParallelism } from "node:os";
import { createOutcome, createRegistry, type Input, type Outcome, type Run, type Runner } from "@pi-testkit/explore";
import type { Runnable } from "../running/types.ts";
import { Interruption, type PiProcess } from "./process.ts";

/** The search has no more inputs under way at once. */
const MAX_PROCESSES = 4;
/** A further process first has to import Pi, which pays only in a search that has already gone on for a while. */
const RUNS_A_PROCESS = 8;

export interface Pool {
	readonly run: Runner;
	/** Gives `work` a process to itself. One that blocks or dies is replaced. */
	use<Value>(work: (process: PiProcess) => Promise<Value>): Promise<Value>;
	/** Starts a second process at once, for a search that is sure to need it. */
	prepare(): void;
	stop(): Promise<void>;
}

export interface PoolOptions {
	readonly runnable: Runnable;
	/** For how many seconds one step may block its process. */
	readonly silence: number;
	/** The pool stops the processes that this gives it. */
	start(): PiProcess;
}

/** A process that is blocked or dead can't tell of it, so this is made from the steps that it had begun. */
function cutOff(input: Input, begun: readonly Outcome[], { why, how }: Interruption): Run {
	const outcomes = begun.length > 0 ? begun : [createOutcome({ type: "start" })];
	(outcomes.at(-1) as Outcome).stuck = { why, how, callbacks: [] };
	return { input, outcomes, registry: createRegistry(), modules: [] };
}

export function createPool({ runnable, silence, start }: PoolOptions): Pool {
	const size = Math.min(availableParallelism(), MAX_PROCESSES);
	const all = new Set<PiProcess>();
	const free: PiProcess[] = [];
	const waiting: ((process: PiProcess) => void)[] = [];
	let [uses, isStopped] = [0, false];

	function release(process: PiProcess): void {
		const next = waiting.shift();
		if (next) next(process);
		else free.push(process);
	}

	function add(): void {
		const process = start();
		all.add(process);
		// A failure to start is reported by the first request.
		void Promise.allSettled([process.ready]).then(() => release(process));
	}

	async function use<Value>(work: (process: PiProcess) => Promise<Value>): Promise<Value> {
		if (!isStopped && free.length === 0 && all.size < size && uses++ >= all.size * RUNS_A_PROCESS) add();
		const process = free.shift() ?? (await new Promise<PiProcess>((resolve) => waiting.push(resolve)));
		try {
			const value = await work(process);
			release(process);
			return value;
		} catch (error) {
			all.delete(process);
			await process.stop();
			if (waiting.length > 0 && !isStopped) add();
			throw error;
		}
	}

	function run(input: Input): Promise<Run> {
		const begun: Outcome[] = [];
		const onStep = ({ step, modifiers }: Pick<Outcome, "step" | "modifiers">): unknown =>
			begun.push(createOutcome(step, modifiers));
		return use((process) => process.ask("run", { runnable, input }, { silence, onStep })).catch((error: unknown) => {
			if (error instanceof Interruption) return cutOff(input, begun, error);
			throw error;
		});
	}

	return {
		run,
		use,
		prepare() {
			while (all.size < Math.min(size, 2)) add();
		},
		async stop() {
			isStopped = true;
			await Promise.all([...all].map((process) => process.stop()));
		},
	};
}
