/** The parent's side of its children: it answers their requests, runs their commands, and records what they do. */
import { createServer, type Socket } from "node:net";
import type { FileWrite } from "@pi-testkit/fs";
import { runInScope } from "@pi-testkit/fs/internal";
import type { PiTestError } from "../../core/faults/error.ts";
import type { Fault } from "../../core/faults/fault.ts";
import type { Core, Work } from "../../core/index.ts";
import { TIMING } from "../../core/timing.ts";
import { modelError } from "../../world/model/steps.ts";
import type { ModelReply, ModelRequest } from "../../world/model/types.ts";
import type { SubagentService } from "../../world/subagents/index.ts";
import { type Children, createChildren } from "./children.ts";
import { type CommandOutput, type Commands, createCommands } from "./commands.ts";
import type { SubagentOptions } from "./launch.ts";
import { createLink } from "./link.ts";
import { fetchFor } from "./requests.ts";
import { followSessions, type SessionListener } from "./sessions.ts";

/** What a child process can ask of its parent. */
export interface Parent extends SessionListener, Commands {
	hello(launch: number): void;
	answer(child: string | undefined, request: ModelRequest): Promise<ModelReply>;
	fetch: typeof fetchFor;
	fault(fault: Fault): void;
	wrote(write: FileWrite): void;
}

/** The state of a child process. `waiting` is for a step, a command or a request; `idle` is between prompts. */
type ProcessState = "starting" | "running" | "waiting" | "idle" | "gone";

/**
 * Serves one child process. It must be called inside the instance.
 * @param onHello Called with the number of the process's launch, and a function that gives its state.
 */
function serveChild(
	socket: Socket,
	{ faults, journal }: Core,
	children: Children,
	onHello: (launch: number, state: () => ProcessState) => void,
): void {
	const own = new Set<string>();
	let waits = 0;

	function state(): ProcessState {
		if (socket.destroyed) return "gone";
		if (waits > 0) return "waiting";
		return own.size === 0 ? "starting" : [...own].every(children.isDone) ? "idle" : "running";
	}

	function waitFor<T>(work: Promise<T>): Promise<T> {
		waits++;
		return work.finally(() => waits--);
	}

	const commands = createCommands({ output: (...args) => child.output(...args) });
	const parent: Parent = {
		...children,
		...commands,
		hello: (launch) => onHello(launch, state),
		prompted(id, prompt) {
			own.add(id);
			children.prompted(id, prompt);
		},
		// As in the instance's own Pi, the error doesn't quote the fault, in which Pi might find a reason to retry.
		answer: (id, request) =>
			waitFor(children.answer(id, () => request)).catch(({ code }: PiTestError) => modelError(`pi-testkit: ${code}`)),
		spawn: (...args) => waitFor(commands.spawn(...args)),
		fetch: (request) => waitFor(fetchFor(request)),
		wrote: journal.add,
		fault: (fault) => void faults.report(fault),
	};
	const child = createLink<CommandOutput>(socket, parent);
	socket.on("close", () => {
		commands.killAll();
		for (const id of own) children.gone(id);
	});
}

/**
 * Serves an instance's children: those in this process directly, and those in others on a socket.
 * @param launches The command line of each process, as it is started.
 */
export function startService(options: SubagentOptions, address: string, launches: readonly string[]): SubagentService {
	const { host, core, world, connected } = options;
	const children = createChildren(core, world);
	const childOf = followSessions({ host, core, models: connected(), network: world.network, listener: children });
	const states = new Map<number, () => ProcessState>();
	const sockets = new Set<Socket>();

	const server = createServer((socket) => {
		sockets.add(socket);
		runInScope(core.scope, () => serveChild(socket, core, children, (launch, state) => states.set(launch, state)));
	});
	if (core.scope.fs.storage === "disk") server.listen(address).unref();

	/**
	 * `settle()` waits for a child that is running, and for a limited time for one that is starting, since a Node script
	 * may be no Pi at all. `dispose()` waits for neither.
	 */
	function workOf(commandLine: string, launch: number): Work[] {
		const state = states.get(launch)?.() ?? "starting";
		const settlePatience = { starting: TIMING.subagentStart, running: Number.POSITIVE_INFINITY }[state as string];
		return settlePatience
			? [{ description: `the child Pi \`${commandLine}\` (${launch + 1})`, patience: 0, settlePatience }]
			: [];
	}

	return {
		...children,
		answer({ sessionId, request }) {
			const child = childOf(sessionId);
			return child === undefined ? undefined : children.answer(child, request);
		},
		busy: () => launches.flatMap(workOf),
		dispose() {
			server.close();
			// A child that has lost its parent kills itself, even one that the extension has detached.
			for (const socket of sockets) socket.destroy();
		},
	};
}
