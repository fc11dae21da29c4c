import type { Core } from "../../core/index.ts";
import { createJournal, type Journal } from "../../core/journal.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import type { World } from "../../world/index.ts";
import { model, type Script } from "../../world/model/script.ts";
import type { ModelReply, ModelRequest, RequestEntry } from "../../world/model/types.ts";
import { createRunRecorder, type RunRecorder } from "../events/run-recorder.ts";
import type { EventEntry } from "../events/types.ts";
import type { SessionListener } from "./sessions.ts";
import type { SubagentEntry, SubagentRun } from "./types.ts";

interface Child {
	readonly journal: Journal;
	readonly recorder: RunRecorder;
	/** The steps that `subagents.on` gave it. A child that has none takes those of `pi.model.reply`. */
	readonly script: Script | undefined;
	openPrompts: number;
	/** Whether its last message ended a run as planned. Steps that are left after an abort are no mistake. */
	hasFinished: boolean;
}

/** The children of one instance, wherever they run: each one's script and record. */
export interface Children
	extends SessionListener,
		Required<Pick<Script, "hasStep" | "clearScript" | "reportLeftovers">> {
	answer(child: string | undefined, request: () => ModelRequest): Promise<ModelReply>;
	isDone(child: string): boolean;
	/** Its process has ended. */
	gone(child: string): void;
}

export function createChildren(core: Core, world: World): Children {
	const children = new Map<string | undefined, Child>();
	const scripts = (): Script[] => [...children.values()].flatMap(({ script }) => script ?? []);

	function add(id: string, prompt: string): Child {
		const journal = createJournal();
		const requests = journal.view("request", ({ request }: RequestEntry) => request);
		const steps = world.subagents.stepsFor(prompt);
		const script = steps && model.create({ ...core, journal }, undefined);
		script?.member.reply(...(steps ?? []));
		const child = {
			journal,
			recorder: createRunRecorder(journal, requests),
			script,
			openPrompts: 0,
			hasFinished: false,
		};
		const soFar = child.recorder.follow();
		const run: SubagentRun = {
			prompt,
			get text() {
				return soFar().text;
			},
			get toolResults() {
				return soFar().toolResults;
			},
			get requests() {
				return [...requests];
			},
			get done() {
				return child.openPrompts === 0;
			},
		};
		children.set(id, child);
		core.journal.add<SubagentEntry>({ kind: "subagent", run, journal: journal.entries as SubagentEntry["journal"] });
		return child;
	}

	function update(id: string, change: (child: Child) => unknown): void {
		const child = children.get(id);
		if (child) change(child);
	}

	return {
		prompted: (id, prompt) => void (children.get(id) ?? add(id, prompt)).openPrompts++,
		answered: (id) => update(id, (child) => child.openPrompts--),
		gone: (id) => update(id, (child) => Object.assign(child, { openPrompts: 0 })),
		isDone: (id) => !children.get(id)?.openPrompts,
		blocked: (id, toolCallId) => update(id, ({ recorder }) => recorder.onBlocked(toolCallId)),
		event: (id, event) =>
			update(id, (child) => {
				child.journal.add<EventEntry>({ kind: "event", event: snapshot(event) });
				child.recorder.onEvent(event);
				if (event.type !== "message_end") return;
				if (event.message.role === "assistant") child.hasFinished = event.message.stopReason === "stop";
			}),
		answer(id, build) {
			const child = children.get(id);
			if (child?.script) return child.script.answer({ requester: "subagent", request: build });
			const request = build();
			child?.journal.add<RequestEntry>({ kind: "request", request, requester: "subagent" });
			return world.model.answer({ requester: "subagent", request: () => request });
		},
		hasStep: () => scripts().some((script) => script.hasStep()),
		clearScript() {
			for (const script of scripts()) script.clearScript?.();
		},
		reportLeftovers() {
			for (const { script, hasFinished, openPrompts } of children.values()) {
				if (hasFinished && openPrompts === 0) script?.reportLeftovers?.();
			}
		},
	};
}
