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
	/** Runs an input again, in another process than its first. */
	readonly runElsewhere: Runner;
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

function takeFirst<Item>(items: Item[], fits: (item: Item) => boolean): Item | undefined {
	const at = items.findIndex(fits);
	return at < 0 ? undefined : items.splice(at, 1)[0];
}

export function createPool({ runnable, silence, start }: PoolOptions): Pool {
	const size = Math.min(availableParallelism(), MAX_PROCESSES);
	const all = new Set<PiProcess>();
	const free: PiProcess[] = [];
	const waiting: { avoided: PiProcess | undefined; take(process: PiProcess): void }[] = [];
	/** By input. */
	const firsts = new Map<string, PiProcess>();
	let [uses, isStopped] = [0, false];

	function release(process: PiProcess): void {
		const next = takeFirst(waiting, ({ avoided }) => avoided !== process);
		if (next) next.take(process);
		else free.push(process);
	}

	function add(): void {
		const process = start();
		all.add(process);
		// A failure to start is reported by the first request.
		void Promise.allSettled([process.ready]).then(() => release(process));
	}

	async function use<Value>(work: (process: PiProcess) => Promise<Value>, avoided?: PiProcess): Promise<Value> {
		const isOther = (process: PiProcess): boolean => process !== avoided;
		const isWorthIt = free.length === 0 && all.size < size && uses++ >= all.size * RUNS_A_PROCESS;
		if (!isStopped && (isWorthIt || ![...all].some(isOther))) add();
		const process =
			takeFirst(free, isOther) ?? (await new Promise<PiProcess>((take) => waiting.push({ avoided, take })));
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

	function run(input: Input, avoided?: PiProcess): Promise<Run> {
		const begun: Outcome[] = [];
		const onStep = ({ step, modifiers }: Pick<Outcome, "step" | "modifiers">): unknown =>
			begun.push(createOutcome(step, modifiers));
		function work(process: PiProcess): Promise<Run> {
			if (!firsts.has(JSON.stringify(input))) firsts.set(JSON.stringify(input), process);
			return process.ask("run", { runnable, input }, { silence, onStep });
		}
		return use(work, avoided).catch((error: unknown) => {
			if (error instanceof Interruption) return cutOff(input, begun, error);
			throw error;
		});
	}

	return {
		run: (input) => run(input),
		runElsewhere: (input) => run(input, firsts.get(JSON.stringify(input))),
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
