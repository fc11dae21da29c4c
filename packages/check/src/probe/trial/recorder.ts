import { basename } from "node:path";
import type { JournalEntry, ProcessCall } from "@pi-testkit/harness";
import {
	currentExtension,
	type Detail,
	type Drawn,
	describeDrawn,
	faultOf,
	type Inspector,
} from "@pi-testkit/harness/internal";
import type { Outcome } from "../core/oracle.ts";
import { type Conditions, phraseOf } from "../core/scenario.ts";
import { BASH_COMMAND, FILES } from "../core/steps.ts";
import type { Withheld } from "../core/types.ts";
import { followBlockingCalls } from "./blocking.ts";
import { callOfDrawn } from "./faults.ts";
import { modeOf, type Subject } from "./subject.ts";

/** Sorts all that happens in a trial into the outcomes of its steps. */
export interface Recorder {
	readonly history: readonly Outcome[];
	/** That of the step that is going on. */
	readonly outcome: Outcome;
	/** What the callback that began last has asked for in vain. A failure that follows may be due to that. */
	readonly withheld: Withheld | undefined;
	/** A number that changes whenever Pi gets on. */
	progress(): number;
	begin(step: Outcome["step"], modifiers: Outcome["modifiers"]): Outcome;
	withhold(withheld: Withheld): void;
	drew(drawn: Drawn, text: string): void;
}

function programOf({ commandLine, command }: ProcessCall): string {
	return basename(commandLine.startsWith(command) ? command : (commandLine.trim().split(/\s/)[0] ?? command));
}

const MAX_NAME_BYTES = 255;

/** A path that is made from the explorer's arguments may be one that no disk can hold, or lie inside a file. */
function canBeMade(shown: string): boolean {
	const names = shown.split("/");
	const isValid = (name: string): boolean =>
		Buffer.byteLength(name) <= MAX_NAME_BYTES && !/[<>:"|?*\p{Cc}]/u.test(name);
	return names.every(isValid) && !(names.length > 1 && String(names[0]) in FILES);
}

export function createRecorder(inspector: Inspector, subject: Subject, conditions: Conditions): Recorder {
	const { locator } = subject;
	const mode = modeOf(subject, conditions);
	const history: Outcome[] = [];
	const current = (): Outcome => history.at(-1) as Outcome;
	let withheld: Withheld | undefined;
	let progress = 0;

	function tellProgress(): void {
		const { step, calls } = current();
		const { callback } = calls.at(-1) ?? {};
		const event = callback?.kind === "handler" ? callback.name : undefined;
		subject.onProgress?.({ mode, step: phraseOf(step), event, withheld });
	}

	function withhold(given: Withheld): void {
		withheld ??= given;
		const last = current().calls.at(-1);
		if (last) last.withheld ??= given;
		tellProgress();
	}

	function called(host: string): void {
		current().hosts.push(host);
		if (!conditions.servers) withhold({ kind: "network", name: "a server" });
	}

	function onDetail(detail: Detail): void {
		const { place } = detail;
		if (!locator.isOwn(detail.extension)) return;
		if (detail.kind === "listen") subject.known.hasFixedPort = true;
		if (detail.kind === "read" && place && canBeMade(detail.path)) current().lookups.push({ ...detail, place });
		if (detail.kind !== "kill") return;
		const stack = place && `    at ${place.file}:${place.line}:${place.column ?? 1}`;
		current().kills.push(detail.args ? { to: "child", args: detail.args, stack } : { to: "group" });
	}

	function onEntry(entry: JournalEntry): void {
		current().entries.push(entry);
		if (entry.kind === "event") progress++;
		if (!locator.isOwn(currentExtension())) return;
		if (entry.kind === "http") called(new URL(entry.call.url).host);
		const fault = entry.kind === "fault" ? faultOf(entry.error) : undefined;
		if (fault?.code === "unguarded") {
			withhold({
				kind: "native",
				name: fault.user === "addon" ? "a native addon" : "a worker thread's use of the machine",
			});
		}
		if (fault?.code === "request-unscripted" && "host" in fault.attempt) called(fault.attempt.host);
		if (entry.kind !== "process" || entry.call.commandLine.includes(BASH_COMMAND)) return;
		current().programs.push(programOf(entry.call));
		if (!conditions.programs) withhold({ kind: "program", name: programOf(entry.call) });
	}

	inspector.listen((entry) =>
		entry.kind === "read" || entry.kind === "listen" || entry.kind === "kill" ? onDetail(entry) : onEntry(entry),
	);
	inspector.onCallback((running) => {
		if (!locator.isOwn(running.extension)) return () => {};
		const call: Outcome["calls"][number] = { ...running };
		current().calls.push(call);
		withheld = undefined;
		tellProgress();
		return (error) => Object.assign(call, { error, withheld });
	});
	followBlockingCalls(inspector, locator, (place) => current().blockingCalls.push(place));

	return {
		history,
		get outcome() {
			return current();
		},
		get withheld() {
			return withheld;
		},
		withhold,
		progress: () => progress,
		begin(step, modifiers) {
			withheld = undefined;
			const lists = {
				entries: [],
				results: [],
				completions: [],
				calls: [],
				drawn: [],
				screens: [],
				lookups: [],
				programs: [],
				hosts: [],
				kills: [],
				blockingCalls: [],
			};
			history.push({
				step,
				modifiers,
				...lists,
				written: new Map(),
				milliseconds: 0,
				computing: 0,
				view: {},
				savesEntry: false,
				activeTools: [],
			});
			tellProgress();
			return current();
		},
		drew: (drawn, text) => void current().drawn.push({ by: describeDrawn(drawn), text, apiCall: callOfDrawn(drawn) }),
	};
}
