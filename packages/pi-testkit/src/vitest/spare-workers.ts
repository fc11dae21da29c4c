/**
 * In watch mode vitest starts new workers for each rerun, and most of the wait is their importing Pi. So each worker
 * that ends leaves a spare, which imports Pi while the author edits. A spare is a new process that has run no test.
 */
import { fileURLToPath } from "node:url";
import type { PoolOptions, PoolWorker, VitestPluginContext } from "vitest/node";

export const ENTRY_VARIABLE = "PI_TESTKIT_VITEST_ENTRY";

const POOL = "forks (pi-testkit)";
/** Each one holds a whole Pi in memory. */
const MAX_SPARES = 4;

type ForksWorker = typeof import("vitest/node").ForksPoolWorker;

/** A spare stands in only for a worker that would have been started alike. */
const launchOf = ({ env, execArgv }: PoolOptions): string => JSON.stringify([env, execArgv]);

function createPool(ForksPoolWorker: ForksWorker): { take(options: PoolOptions): PoolWorker; close(): Promise<void> } {
	const spares = new Map<Spare, string>();
	let isOpen = true;

	class Worker extends ForksPoolWorker {
		override readonly name: string = POOL;
		protected readonly options: PoolOptions;

		constructor(options: PoolOptions) {
			super(options);
			this.options = options;
		}

		override async stop(): Promise<void> {
			await super.stop();
			if (isOpen && spares.size < MAX_SPARES) await new Spare(this.options).wait();
		}

		discard(): Promise<void> {
			return super.stop();
		}
	}

	class Spare extends Worker {
		protected override entrypoint: string = fileURLToPath(new URL("vitest-worker.js", import.meta.url));

		async wait(): Promise<void> {
			this.env = { ...this.env, [ENTRY_VARIABLE]: Reflect.get(new Worker(this.options), "entrypoint") };
			spares.set(this, launchOf(this.options));
			await super.start();
			for (const event of ["exit", "error"]) this.on(event, () => spares.delete(this));
		}

		/** It has started already. */
		override async start(): Promise<void> {}
	}

	return {
		take(options) {
			for (const [spare, launch] of spares) {
				spares.delete(spare);
				if (launch === launchOf(options)) return spare;
				void spare.discard();
			}
			return new Worker(options);
		},
		async close() {
			isOpen = false;
			await Promise.all(Array.from(spares.keys(), (spare) => spare.discard()));
		},
	};
}

/** Leaves any other pool as it is, and so a debugger's run and vitest 3, which has no workers to extend. */
export async function keepSpareWorkers({ vitest, project }: VitestPluginContext): Promise<void> {
	const { watch, inspector } = vitest.config;
	if (!watch || inspector?.enabled || project.config.pool !== "forks") return;
	// A spare has the kit's patches, which a test file that doesn't use the kit must not meet unasked.
	if (project.config.isolate) return;
	const { ForksPoolWorker } = await import("vitest/node");
	if (!ForksPoolWorker) return;
	const pool = createPool(ForksPoolWorker);
	Object.assign(project.config, { pool: POOL, poolRunner: { name: POOL, createPoolWorker: pool.take } });
	vitest.onClose(pool.close);
}
