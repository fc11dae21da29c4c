import { project, type Supervised } from "@pi-testkit/harness/internal";

/** The instances that one test file makes with `createFakePi`. */
export interface FileSupervisor {
	/** Those that aren't disposed yet. */
	live(): Supervised[];
	/** Disposes the strict ones that the file forgot, and resolves to the first fault of theirs. */
	end(): Promise<Error | undefined>;
}

/** @param remedy How to have an instance disposed under this runner. */
export function superviseFile(strict: boolean | undefined, remedy: string): FileSupervisor {
	let instances: Supervised[] = [];
	project.defaults = { strict };
	project.onStart = (instance) => instances.push(instance);

	function live(): Supervised[] {
		instances = instances.filter((one) => !one.isDisposed());
		return instances;
	}

	async function end(): Promise<Error | undefined> {
		const forgotten = instances.splice(0).filter((one) => one.strict && !one.isDisposed());
		const ends = await Promise.allSettled(forgotten.map((one) => one.dispose()));
		const fault = ends.find((one) => one.status === "rejected")?.reason;
		if (fault) fault.message += `\n\nNo test of this file disposed that instance. ${remedy}`;
		return fault;
	}

	return { live, end };
}
