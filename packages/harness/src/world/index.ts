import type { Core, Fake } from "../core/index.ts";
import { cleanUpEach } from "../core/index.ts";
import { time } from "./clock/index.ts";
import { environment } from "./environment/index.ts";
import { exit } from "./exit/index.ts";
import { files } from "./files/index.ts";
import { handles } from "./handles/index.ts";
import { listeners } from "./listeners/index.ts";
import { model } from "./model/script.ts";
import { network } from "./network/index.ts";
import { output } from "./output/index.ts";
import { processes } from "./processes/index.ts";
import { subagents } from "./subagents/index.ts";
import { user } from "./user/index.ts";

/** Every fake. They are installed and made in this order, and closed in the reverse one. */
const FAKES = {
	time,
	files,
	environment,
	user,
	output,
	model,
	listeners,
	processes,
	network,
	subagents,
	exit,
	handles,
};

type Definition = (typeof FAKES)[keyof typeof FAKES];
type Fakes = { readonly [Name in keyof typeof FAKES]: ReturnType<(typeof FAKES)[Name]["create"]> };

/** What all the fakes need together. */
type WorldOptions = Definition["create"] extends (core: Core, options: infer Options) => Fake ? Options : never;

/** All that is fake in one instance. */
export interface World extends Fakes {
	leave(): void;
	/** Drops the steps and answers that are queued. */
	clearScript(): void;
	/** Reports what is left over, and frees it all. */
	close(): Promise<void>;
}

/** Patches the parts of Node through which an extension reaches the machine. Best done before Pi is imported. */
export function installIsolation(): void {
	for (const { install } of Object.values(FAKES)) install?.();
}

export function createWorld(core: Core, options: WorldOptions): World {
	const made = Object.entries(FAKES).map(([name, { create }]): [string, Fake] => [name, create(core, options)]);
	const lastFirst = made.map(([, fake]) => fake).reverse();
	core.idle.watch(() => lastFirst.flatMap((fake) => fake.busy?.() ?? []));
	return {
		...(Object.fromEntries(made) as Fakes),
		leave() {
			for (const fake of lastFirst) fake.leave?.();
		},
		clearScript() {
			for (const fake of lastFirst) fake.clearScript?.();
		},
		async close() {
			try {
				for (const fake of lastFirst) await fake.reportLeftovers?.();
			} finally {
				cleanUpEach(lastFirst, (fake) => fake.dispose?.());
			}
		},
	};
}
