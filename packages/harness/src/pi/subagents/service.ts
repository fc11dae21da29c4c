import { createServer, type Socket } from "node:net";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Work } from "../../core/index.ts";
import { TIMING } from "../../core/timing.ts";
import type { SubagentService } from "../../world/subagents/index.ts";
import { type ProcessState, serveChild } from "./connection.ts";
import type { SubagentOptions } from "./launch.ts";
import { createRuns } from "./runs.ts";
import { followSessions } from "./sessions.ts";

/**
 * Serves an instance's children: those in this process directly, and those in others on a socket.
 * @param launches The command line of each process, as it is started.
 */
export function startService(options: SubagentOptions, address: string, launches: readonly string[]): SubagentService {
	const { host, core, world, connected } = options;
	const runs = createRuns(core, world);
	const childOf = followSessions({ host, core, models: connected(), network: world.network, listener: runs });
	const states = new Map<number, () => ProcessState>();
	const sockets = new Set<Socket>();

	const server = createServer((socket) => {
		sockets.add(socket);
		runInScope(core.scope, () => serveChild(socket, core, runs, (launch, state) => states.set(launch, state)));
	});
	if (core.scope.fs.storage === "disk") server.listen(address).unref();

	/** `dispose()` doesn't wait for a child Pi. A script that never gets to a prompt may be no Pi at all. */
	function workOf(commandLine: string, launch: number): Work[] {
		const state = states.get(launch)?.() ?? "starting";
		const settlePatience = { starting: TIMING.subagentStart, running: Number.POSITIVE_INFINITY }[state as string];
		return settlePatience
			? [{ description: `the child Pi \`${commandLine}\` (${launch + 1})`, patience: 0, settlePatience }]
			: [];
	}

	return {
		...runs,
		answer({ sessionId, request }) {
			const child = childOf(sessionId);
			return child === undefined ? undefined : runs.answer(child, request);
		},
		busy: () => launches.flatMap(workOf),
		dispose() {
			server.close();
			// A child that has lost its parent kills itself, even one that the extension has detached.
			for (const socket of sockets) socket.destroy();
		},
	};
}
