/** The world of a child process: the workspace's files, and its parent for all else. */
import { registerHooks } from "node:module";
import { connect } from "node:net";
import type { PiFs } from "@pi-testkit/fs";
import {
	adoptMachine,
	installFsIsolation,
	permitsOf,
	recordWrites,
	runOutsideScope,
	setDefaultScope,
} from "@pi-testkit/fs/internal";
import { faultOf } from "../../../core/fault-log.ts";
import type { FaultEntry } from "../../../core/faults/error.ts";
import type { Fault } from "../../../core/faults/fault.ts";
import { type Core, createCore } from "../../../core/index.ts";
import { model } from "../../../world/model/script.ts";
import { network } from "../../../world/network/index.ts";
import { processes } from "../../../world/processes/index.ts";
import { type Host, loadHost } from "../../host/load.ts";
import { purposeOf } from "../../host/own-programs.ts";
import { createModels } from "../../models/index.ts";
import { forwardCommands } from "../commands.ts";
import type { ChildConfig } from "../launch.ts";
import { createLink, type Remote } from "../link.ts";
import { forward } from "../requests.ts";
import type { Parent } from "../service.ts";
import { followSessions } from "../sessions.ts";

/** Has Node load Pi's modules in place of the `pi` command's bundle of the same code, which the kit can't patch. */
function unbundle({ piEntry }: ChildConfig): void {
	const dist = new URL(".", piEntry).href;
	registerHooks({
		resolve(specifier, context, next) {
			const resolved = next(specifier, context);
			const entry = resolved.url.startsWith(dist) && /^bundle\/([\w-]+\.js)$/.exec(resolved.url.slice(dist.length));
			return entry ? { ...resolved, url: dist + entry[1] } : resolved;
		},
	});
}

function connectModels(host: Host, core: Core, config: ChildConfig, parent: Remote<Parent>): void {
	const http = network.create(core, { network: "closed" });
	const models = createModels({
		...config,
		host,
		core,
		network: http,
		script: {
			...model.create(core, undefined),
			hasStep: () => true,
			answer: ({ sessionId, request }) => parent.answer(childOf(sessionId), request()),
		},
		pace: async () => {},
		hold: (wait) => wait,
		asCounted: (context) => context,
	});
	http.respond((request) => forward(request, parent.fetch));

	const childOf = followSessions({ host, core, listener: parent, models, network: http });
}

/** Makes all the code of this process the code of an instance. */
export async function joinParent(config: ChildConfig): Promise<void> {
	const { address, workspace, piEntry } = config;
	// The isolation needs only the workspace's paths. Only tests call its methods.
	const core = createCore({ ...workspace, storage: "disk" } as PiFs, { allowed: "all" });
	const commands = forwardCommands(address, () => parent);
	const socket = connect(address).on("close", () => runOutsideScope(() => process.kill(process.pid, "SIGKILL")));
	const parent: Remote<Parent> = createLink<Parent>(socket, commands);
	void parent.hello(config.launch);

	core.journal.view("fault", ({ error }: FaultEntry) => void parent.fault(faultOf(error) as Fault));
	recordWrites(core.scope, (write) => void parent.wrote(write));
	process.on("uncaughtExceptionMonitor", (error, origin) => {
		core.faults.thrown({ kind: origin === "unhandledRejection" ? "promise" : "callback" }, error);
	});
	adoptMachine(config.machine);
	permitsOf(core.scope).names = config.unguarded;
	for (const install of [installFsIsolation, processes.install, network.install]) install?.();
	unbundle(config);
	const host = await loadHost(piEntry);
	processes.create(core, { purposeOf }).delegate(commands.delegate);
	connectModels(host, core, config, parent);
	setDefaultScope(core.scope);
}
