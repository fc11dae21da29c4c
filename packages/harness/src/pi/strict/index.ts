/** The checks of `strict` that watch Pi's objects. Only a strict instance imports them. */

import type { AgentSession, ExtensionEvent, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import { isObject } from "../../core/values/snapshot.ts";
import type { Host } from "../host/load.ts";
import { PRIVATE, patchPi } from "../host/patches.ts";
import { reportAssertions, watchCompaction } from "./assertions.ts";
import { createEntryWatcher } from "./entries.ts";
import { createMemberWatcher, type MemberWatcher } from "./members.ts";
import { checkOutputSize } from "./output-size.ts";

type ToolCallbacks = Pick<ToolDefinition, "execute" | "prepareArguments">;

export interface StrictChecks {
	/** Runs a handler, and watches what it reads of its event. */
	watchEvent<T>(event: ExtensionEvent, ctx: object, handle: () => T): Promise<Awaited<T>>;
	/** The callbacks of a tool whose errors Pi makes a result of. */
	watchTool(tool: ToolDefinition, extension: string): ToolCallbacks;
	onEvent(event: ExtensionEvent): void;
	checkEntries(session: AgentSession): void;
}

interface Watchers {
	createContext: MemberWatcher["context"];
	/** Pi makes this one from the members of a plain one. */
	createCommandContext: MemberWatcher["context"];
	provider<Provider extends object>(provider: Provider): Provider;
	saved(entry: object): void;
}

const watchers = createScopeSlot<Watchers>("strict");

function install({ pi }: Host): void {
	for (const name of ["createContext", "createCommandContext"] as const) {
		patchPi(pi.ExtensionRunner.prototype, name, "strict", (create, _, runner) => {
			const ctx = create();
			watchers.current()?.[name](ctx, () => Object.keys(runner.createCommandContext()));
			return ctx;
		});
	}
	for (const name of ["registerProvider", "registerNativeProvider"] as const) {
		patchPi(pi.ModelRuntime.prototype as object, name, "strict", (register, args) =>
			register(...args.map((arg) => (isObject(arg) && watchers.current()?.provider(arg)) || arg)),
		);
	}
	patchPi(pi.SessionManager.prototype as object, PRIVATE.addEntry, "strict", (append, [entry]) => {
		watchers.current()?.saved(entry as object);
		return append(entry);
	});
}

export function createStrictChecks(host: Host, { scope, faults }: Core): StrictChecks {
	const members = createMemberWatcher(host, faults);
	const entries = createEntryWatcher(faults);
	const toolOwners = new Map<string, string>();
	install(host);
	watchers.set(scope, {
		createContext(ctx, ofCommands) {
			watchCompaction(faults, ctx);
			members.context(ctx, ofCommands);
		},
		createCommandContext: members.context,
		provider: members.provider,
		saved: entries.saved,
	});

	return {
		watchEvent: members.event,
		watchTool(tool, extension) {
			toolOwners.set(tool.name, extension);
			const callback = { kind: "tool", name: tool.name } as const;
			return {
				execute: reportAssertions(faults, tool.execute.bind(tool), callback, extension),
				prepareArguments: reportAssertions(faults, tool.prepareArguments?.bind(tool), callback, extension),
			};
		},
		onEvent(event) {
			if (event.type !== "message_end" || event.message.role !== "toolResult") return;
			const extension = toolOwners.get(event.message.toolName);
			if (extension) checkOutputSize(host, faults, event.message, extension);
		},
		checkEntries: (session) => entries.check(session.sessionManager.getEntries(), toolOwners),
	};
}
