import { machine, permitsOf } from "@pi-testkit/fs/internal";
import type { Script } from "../../world/model/script.ts";
import { REFUSED } from "../../world/processes/plan.ts";
import { createAddress, formOf, rewrite, type SubagentOptions } from "./launch.ts";

/**
 * Prepares an instance for child Pis. The rest of this folder is imported only once a test scripts one.
 * Returns the script for the instance's models, in which a child in this process is answered by the child's own steps.
 */
export function attachSubagents(options: SubagentOptions): Script {
	const { host, core, world, models, model } = options;
	const { subagents } = world;
	const { home, cwd, agentDir, storage } = core.scope.fs;
	const { folder: piFolder, entry: piEntry } = host.installed;
	const launches: string[] = [];
	let address: string;

	subagents.serveWith(async () => {
		address = createAddress();
		return (await import("./service.ts")).startService(options, address, launches);
	});

	world.processes.delegate((call, { request, isSync }) => {
		// During a synchronous call, the parent couldn't answer its child.
		if (!subagents.isUsed() || isSync || !formOf(call, piFolder)) return undefined;
		const { commandLine } = call;
		if (storage === "memory") {
			core.faults.report({ code: "needs-disk", user: "subagent", path: cwd, commandLine });
			return REFUSED;
		}
		const launch = launches.push(commandLine) - 1;
		const workspace = { home, cwd, agentDir };
		rewrite(request, call, {
			address,
			launch,
			piFolder,
			piEntry,
			workspace,
			machine: machine(),
			unguarded: permitsOf(core.scope).names,
			models,
			model,
		});
		return "real";
	});

	return {
		...world.model,
		answer: (asking) => subagents.service?.answer(asking) ?? world.model.answer(asking),
		hasStep: () => world.model.hasStep() || Boolean(subagents.service?.hasStep()),
	};
}
