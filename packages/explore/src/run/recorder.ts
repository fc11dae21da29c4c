/** Sorts all that happens in an instance into the outcomes of its steps, as plain data. */
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ALIAS_HOME, runInScope } from "@pi-testkit/fs/internal";
import type { JournalEntry, PiTestError, ToolResult } from "@pi-testkit/harness";
import { currentExtension, type Detail, type Fault, faultOf, type Inspector } from "@pi-testkit/harness/internal";
import type { Modifier } from "../core/input.ts";
import {
	briefOf,
	type CallbackRun,
	createOutcome,
	type Outcome,
	type Place,
	type SeenFault,
	type Thrown,
} from "../core/run.ts";
import { isRunningAway, lastPlace, PROBE_NAME, withFirstPlace } from "../feedback/probe.ts";
import { describeError, followMisses, isOfProbe, type Miss } from "./errors.ts";
import type { Subject } from "./subject.ts";

export interface Recorder {
	readonly history: readonly Outcome[];
	/** That of the step that is going on. */
	readonly outcome: Outcome;
	/** The paths that the step has written before it did anything else to them. */
	readonly made: ReadonlySet<string>;
	/** The package's callbacks that haven't ended. */
	running(): CallbackRun[];
	begin(step: Outcome["step"], modifiers: readonly Modifier[]): Outcome;
	/** The package's line that is making the current call. */
	here(): Place | undefined;
	/** Takes out of a text what differs from run to run, such as the instance's folders. */
	tidy(text: string): string;
	/** A tidy copy that can be sent to another process. */
	plain(value: unknown): unknown;
	describe(error: unknown): Thrown;
	/** The package has caught this, or has let it through to Pi. */
	sawError(error: unknown): void;
	/** The callback that is running has got an answer that no real model or user would give. */
	misled(): void;
	addResults(results: readonly ToolResult[]): void;
	/** Notes what the explorer is giving a renderer or a component, until the next call. */
	give(given: SeenFault["given"]): void;
	/** Takes no more faults. */
	stop(): void;
}

const MAX = { text: 60_000, depth: 8, items: 200 };
/** Pi's id of a session begins with the time, and goes on from the last one of the process. */
const SESSION_ID = /\b[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[\da-f]{4}-[\da-f]{12}\b/g;
const TAP = new RegExp(`${PROBE_NAME}\\w+\\.(tap\\(\\.\\.\\.\\)|held\\[\\d+\\])`, "g");

function textOfContent(content: unknown): string {
	if (!Array.isArray(content)) return String(content ?? "");
	return content.map((block) => block?.text ?? `[${block?.type} ${block?.name ?? ""}]`).join("\n");
}

export function createRecorder(inspector: Inspector, subject: Subject): Recorder {
	const { isOwn, shorten, placeOf } = subject;
	const history: Outcome[] = [];
	const open = new Set<CallbackRun>();
	const made = new Set<string>();
	const folders: [string, string][] = [
		[inspector.fs.cwd, "."],
		[inspector.fs.home, "~"],
		[ALIAS_HOME, "~"],
	];
	let [latest, miss, given, payload]: [CallbackRun?, Miss?, SeenFault["given"]?, object?] = [];
	let isStopped = false;

	const current = (): Outcome => history.at(-1) as Outcome;
	const here = (guess = lastPlace()): Place | undefined => subject.placeIn(new Error().stack) ?? guess;

	function tidy(text: string): string {
		let rest = text.slice(0, MAX.text);
		if (rest.includes("pi-testkit") || rest.includes(ALIAS_HOME)) {
			const temp = runInScope(inspector.scope, tmpdir);
			for (const [folder, name] of [...folders, [temp, "<temp>"] as const]) rest = rest.replaceAll(folder, name);
		}
		return stripVTControlCharacters(rest).replace(SESSION_ID, "<session>").replace(TAP, "(…)");
	}

	function plain(value: unknown, depth = MAX.depth): unknown {
		if (typeof value === "string") return tidy(value);
		if (typeof value === "function" || typeof value === "symbol" || typeof value === "bigint")
			return `[${typeof value}]`;
		if (typeof value !== "object" || value === null) return value;
		if (depth === 0) return "…";
		if (Array.isArray(value)) return value.slice(0, MAX.items).map((item) => plain(item, depth - 1));
		// A getter may have effects, or throw for a session that has ended.
		const members = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, one]) => one.enumerable);
		return Object.fromEntries(members.slice(0, MAX.items).map(([key, one]) => [key, plain(one.value, depth - 1)]));
	}

	const describe = (error: unknown): Thrown =>
		describeError(error, subject, tidy, /^(re)?start$/.test(current().step.type));

	function sawError(thrown: unknown): void {
		if (!miss || !(thrown instanceof TypeError)) return;
		const error = describe(thrown);
		const { owner, member, place } = miss;
		miss = undefined;
		if (error.kind === "engine" && error.place?.file === place.file && error.place.line === place.line)
			current().missingMembers.push({ owner, member, error });
	}

	function addFault(thrown: PiTestError): void {
		const { cause, place, extension, ...data } = faultOf(thrown) as Fault;
		const { allowFaults = [] } = subject.options;
		if (isStopped || allowFaults === "all" || allowFaults.includes(data.code) || isOfProbe(cause) || isRunningAway())
			return;
		if (data.code === "load-failed" && data.reason.includes(PROBE_NAME)) return;
		sawError(cause);
		const [message = "", ...rest] = tidy(thrown.message).split("\n");
		const error = cause === undefined ? undefined : describe(cause);
		// Pi keeps only the message of an error at load. One that is not about an import arose in the last statement.
		const atLoad = data.code === "load-failed" && !data.failure?.kind.match(/no-factory|syntax|module-missing/);
		const last = atLoad ? current().callbacks.findLast((one) => one.extension === shorten(extension))?.last : undefined;
		current().faults.push({
			...(plain(data) as Fault),
			...{ message, remedy: rest.join(" "), error, given, during: latest, extension: shorten(extension) },
			isMisled: latest?.isMisled,
			line: error?.place ?? placeOf(place) ?? last,
		});
	}

	function addRequest({ request, requester, extension, sentWith }: Extract<JournalEntry, { kind: "request" }>): void {
		const { model, systemPrompt, messages, tools } = request;
		const isOwnRequest = requester === "extension" && isOwn(extension);
		const fieldsOf = (body: object): Record<string, unknown> => plain(body, 1) as never;
		const [outcome, built] = [current(), payload && fieldsOf(payload)];
		const place = isOwnRequest ? here(outcome.calledAt.ask) : undefined;
		outcome.requests.push({
			...{ model, place, isOwn: isOwnRequest, isAgent: requester === "agent", systemPrompt: tidy(systemPrompt) },
			tools: tools.map(({ name }) => name),
			url: isOwnRequest ? sentWith?.url : undefined,
			messages: messages.map(({ role, content }) => {
				const text = textOfContent(content);
				return { role, text: tidy(isOwnRequest ? text : briefOf(text)) };
			}),
			wire: request.wire && { text: JSON.stringify(request.wire), fields: fieldsOf(request.wire.body), built },
		});
		if (isOwnRequest) misled();
	}

	function misled(): void {
		for (const callback of [...open, latest]) if (callback) callback.isMisled = true;
	}

	function onEntry(entry: JournalEntry | Detail): void {
		const outcome = current();
		switch (entry.kind) {
			case "event":
				if (entry.event.type === "before_provider_request") payload = Object(entry.event.payload);
				if (entry.event.type !== "message_update") outcome.events.push(entry.event.type);
				return;
			case "fault":
				addFault(entry.error);
				return;
			case "request":
				addRequest(entry);
				return;
			case "ui": {
				const { method, args } = entry.call;
				const extension = currentExtension();
				if (!isOwn(extension ?? latest?.extension)) return;
				// Some extensions set a status at every event, and a stack costs more than the call.
				const place = /^(setStatus|get)/.test(method) ? lastPlace() : here();
				outcome.ui.push({ method, args: plain(args, 3) as unknown[], extension, place });
				return;
			}
			case "file":
				if (entry.operation !== "remove" && !(tidy(entry.path) in outcome.written)) made.add(entry.path);
				outcome.written[tidy(entry.path)] = entry.path;
				if (entry.operation === "rename" && entry.from) outcome.renamed.push({ from: entry.from, to: entry.path });
				return;
			case "read": {
				const place = isOwn(entry.extension) && placeOf(entry.place);
				const { path, exists } = entry;
				if (place && outcome.lookups.length < MAX.items)
					outcome.lookups.push({ path: tidy(path), exists, place, isAtLoad: latest?.callback.kind === "factory" });
				return;
			}
			case "kill":
				if (isOwn(entry.extension)) outcome.kills.push({ args: entry.args, place: placeOf(entry.place) });
				return;
		}
	}

	inspector.listen(onEntry);
	inspector.onCallback(({ extension, callback }, call) => {
		if (!isOwn(extension)) return call();
		const run: CallbackRun = { extension: shorten(extension) ?? extension, callback };
		current().callbacks.push(run);
		open.add(run);
		latest = run;
		function end(result: unknown, error?: unknown): void {
			open.delete(run);
			if (run.first || callback.kind === "factory") run.last = lastPlace();
			run.hasResult = result !== undefined;
			sawError(error);
			if (error !== undefined && !isOfProbe(error)) run.error = describe(error);
		}
		const called = withFirstPlace((place) => Object.assign(run, { first: place }), call);
		called.then(end, (error: unknown) => end(undefined, error));
		return called;
	});
	followMisses(subject, inspector.scope, (one) => {
		miss = one;
	});

	return {
		...{ history, made, here, tidy, describe, sawError, misled },
		plain: (value) => plain(value),
		get outcome() {
			return current();
		},
		running: () => [...open],
		begin(step, modifiers) {
			history.push(createOutcome(step, modifiers));
			latest = undefined;
			made.clear();
			subject.onStep?.(step, modifiers);
			return current();
		},
		addResults(results) {
			for (const { toolName, text, content, details, isError, blocked } of results) {
				const hasImage = content?.some?.((block) => block?.type === "image") ?? false;
				current().results.push({ toolName, text: tidy(text), hasImage, details: plain(details), isError, blocked });
			}
		},
		give(input) {
			given = input;
		},
		stop() {
			isStopped = true;
		},
	};
}

/** Such as `git`, also where a shell runs the line. */
export function programOf({ commandLine, command }: { commandLine: string; command: string }): string {
	return basename(commandLine.startsWith(command) ? command : (commandLine.trim().split(/\s/)[0] ?? command));
}
