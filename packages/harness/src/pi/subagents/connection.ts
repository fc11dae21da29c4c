import type { Socket } from "node:net";
import type { PiTestError } from "../../core/faults/error.ts";
import type { Fault } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { modelError } from "../../world/model/steps.ts";
import type { ModelReply, ModelRequest } from "../../world/model/types.ts";
import { type CommandOutput, type Commands, createCommands } from "./commands.ts";
import { createLink } from "./link.ts";
import { fetchFor } from "./requests.ts";
import type { Runs } from "./runs.ts";
import type { SessionListener } from "./sessions.ts";

/** What a child process can ask of its parent. */
export interface Parent extends SessionListener, Commands {
	hello(launch: number): void;
	answer(child: string | undefined, request: ModelRequest): Promise<ModelReply>;
	fetch: typeof fetchFor;
	fault(fault: Fault): void;
}

/** How one child process stands. `waiting` is for a step, a command or a request; `idle` is between prompts. */
export type ProcessState = "starting" | "running" | "waiting" | "idle" | "gone";

/**
 * Serves one child process. It must be called inside the instance.
 * @param onHello Is given the process's launch, and the means to ask how it stands.
 */
export function serveChild(
	socket: Socket,
	{ faults }: Core,
	runs: Runs,
	onHello: (launch: number, state: () => ProcessState) => void,
): void {
	const children = new Set<string>();
	let waits = 0;

	function state(): ProcessState {
		if (socket.destroyed) return "gone";
		if (waits > 0) return "waiting";
		return children.size === 0 ? "starting" : [...children].every(runs.isDone) ? "idle" : "running";
	}

	function waitFor<T>(work: Promise<T>): Promise<T> {
		waits++;
		return work.finally(() => waits--);
	}

	const commands = createCommands({ output: (...args) => child.output(...args) });
	const parent: Parent = {
		...runs,
		...commands,
		hello: (launch) => onHello(launch, state),
		prompted(id, prompt) {
			children.add(id);
			runs.prompted(id, prompt);
		},
		// As in the instance's own Pi, the error doesn't quote the fault, in which Pi might find a reason to retry.
		answer: (id, request) =>
			waitFor(runs.answer(id, () => request)).catch(({ code }: PiTestError) => modelError(`pi-testkit: ${code}`)),
		spawn: (...args) => waitFor(commands.spawn(...args)),
		fetch: (request) => waitFor(fetchFor(request)),
		fault: (fault) => void faults.report(fault),
	};
	const child = createLink<CommandOutput>(socket, parent);
	socket.on("close", () => {
		commands.killAll();
		for (const id of children) runs.gone(id);
	});
}
