/** The messages of faults. Each says what happened, what there is instead, and what to do. */

import { describeFileFault } from "@pi-testkit/fs/internal";
import { nameOf } from "../origin/extension.ts";
import { messageOf, show } from "../values/text.ts";
import type { FaultCode } from "./error.ts";
import type {
	Callback,
	Drawn,
	ExtensionFault,
	Fault,
	FaultWith,
	Handed,
	LeakedHandle,
	StrictFault,
	Wording,
} from "./fault.ts";
import { LOAD_BUILTINS, SCRIPT_WORDING } from "./script-wording.ts";

const RESULT =
	'A result or an update is { content: [{ type: "text", text: "…" }], details }, and any usage has a cost.';
const COMPLETION = "A completion is { value, label, description? }, all strings.";

const NAME_REMEDIES = {
	command: "Leave out the slash, and use no spaces: Pi reads a command's name up to the first one.",
	flag: "Leave out the dashes, and choose a name that `pi --help` doesn't list.",
	shortcut: 'Join ctrl, shift, alt or super to one of Pi\'s keys with "+", as in "ctrl+shift+k".',
};

/** What the extension did, and what Pi takes in its place. */
function describeHanded(handed: Handed): [deed: string, remedy: string] {
	if (handed.how === "call") {
		const remedy = handed.name === "onUpdate" ? RESULT : "Give Pi the types that it declares: text must be a string.";
		return [`called ${handed.name}(${handed.args.map(show).join(", ")})`, remedy];
	}
	const [value, { from }] = [show(handed.value), handed];
	switch (from?.kind) {
		case "tool":
			return [`returned ${value} from its tool ${from.name}`, RESULT];
		case "completions":
			return [`offered ${value} as a completion of /${from.name}`, COMPLETION];
		case "provider":
			return [`offered ${value} as a completion`, COMPLETION];
		default:
			return [
				from ? `returned ${value} from its ${from.name} handler` : `gave Pi ${value}`,
				'Content is a list of blocks, such as [{ type: "text", text: "…" }], and a summary is a string.',
			];
	}
}

function describeInvalidValue(fault: FaultWith<"value-invalid">): string {
	const who = nameOf(fault.extension);
	if (fault.problem === "name") {
		const { thing, name } = fault;
		return `${who} registered the ${thing} ${show(name)}, which nobody can trigger in Pi.\n${NAME_REMEDIES[thing]}`;
	}
	const [deed, remedy] = describeHanded(fault.handed);
	const where = fault.handed.how === "call" ? "Called at" : "Returned by the function at";
	const place = fault.place ? `${where} ${fault.place.file}:${fault.place.line}\n` : "";
	return `${who} ${deed}, and Pi would crash on it: ${messageOf(fault.cause)}\n${place}${remedy}`;
}

const STRICT_WORDING: Wording<StrictFault> = {
	"output-too-large": ({ tool, size, limit, unit }) =>
		`The tool ${tool} gave the model ${size} ${unit}, where Pi's own tools stop at ${limit}.\n` +
		"Cut it with truncateHead or truncateTail, and say where the rest is.",
	"console-output": ({ extension, text, via, place }) =>
		`${nameOf(extension ?? place.file)} printed ${show(text)} with ${via}, over Pi's screen.\n` +
		`At ${place.file}:${place.line}\nUse ctx.ui.notify, or write to a file.`,
	"entry-changed": ({ entry, path, was, now }) =>
		`The session's ${entry} changed after Pi saved it: ${path} was ${show(was)}, and is now ${show(now)}.\n` +
		"Memory and the session file now disagree, so a move in the tree shows one state and a restart another. " +
		"Hand Pi a copy, such as structuredClone(state), and copy what you read from the session before you change it.",
	"member-missing": ({ extension, owner, member, instead, place }) =>
		`${nameOf(extension ?? place.file)} read ${member} of ${owner}, which has no such member in this Pi.\n` +
		`At ${place.file}:${place.line}\nUse ${instead}.`,
};

/** Such as `widget "todo"`. */
export function describeDrawn(drawn: Drawn): string {
	const { kind } = drawn;
	if (!("name" in drawn))
		return kind === "dialog" ? "custom dialog" : kind === "markdown" ? "Markdown transformer" : kind;
	if (kind === "renderCall" || kind === "renderResult") return `${kind} of ${drawn.name}`;
	return `${kind === "widget" ? kind : `${kind} renderer of`} ${show(drawn.name)}`;
}

/** Such as `its tool_call handler`. */
export function describeCallback(callback: Callback): string {
	switch (callback.kind) {
		case "handler":
			return `its ${callback.name} handler`;
		case "command":
			return `/${callback.name}`;
		case "completions":
			return `the completions of /${callback.name}`;
		case "shortcut":
			return `its shortcut ${callback.name}`;
		case "tool":
			return `its tool ${callback.name}`;
		case "compaction":
			return "a callback of ctx.compact()";
		case "factory":
			return "its factory";
		case "hook":
			return `its hook on the process's ${callback.name}`;
		case "handleInput":
			return `the handleInput of its ${describeDrawn(callback.drawn)}`;
		default:
			return callback.kind === "promise" ? "a promise that nothing awaits" : `a ${callback.kind}`;
	}
}

const RESULT_REMEDIES: Record<string, string> = {
	tool_call: "To stop the call, return { block: true, reason }. To change its arguments, change event.input in place.",
	input: 'Return { action: "transform", text }, { action: "handled" } or { action: "continue" }.',
	before_provider_headers: "Change event.headers in place.",
};

const LEAK_REMEDIES: Record<LeakedHandle["kind"], string> = {
	timer: "Clear it in a session_shutdown handler, or unref() it.",
	watcher: "Close it in a session_shutdown handler, or unref() it.",
	server: "Close it in a session_shutdown handler, or unref() it.",
	socket: "Close it in a session_shutdown handler.",
	worker: "Terminate it in a session_shutdown handler, or unref() it.",
	child: 'Kill it in a session_shutdown handler, or start it with stdio: "ignore" and unref() it.',
};

/** The events that Pi once had, and what its changelog gives in their place. */
export const SUCCESSORS = new Map([
	["session_switch", 'session_start, where event.reason is "new" or "resume"'],
	["session_fork", 'session_start, where event.reason is "fork"'],
	["session_branch", 'session_start, where event.reason is "fork"'],
	["session_before_branch", "session_before_fork"],
	["branch", "session_before_fork"],
	["session", "session_start, session_shutdown or another session_ event"],
]);

const STREAMING =
	"\nPi also calls it while the model is still writing the arguments, so any of them may be missing. " +
	"context.argsComplete says when they are all there.";

const EXTENSION_WORDING: Wording<ExtensionFault> = {
	"load-failed"({ extension, reason }) {
		if (extension === undefined) return `Pi would not start: ${reason}`;
		return `${nameOf(extension)} did not load: ${reason}${extension.startsWith("<") ? "" : `\nIts path: ${extension}`}`;
	},
	"handler-error"(fault) {
		const [name, error] = [nameOf(fault.extension), messageOf(fault.cause)];
		if (fault.problem === "threw") return `${name} threw in ${describeCallback(fault.callback)}: ${error}`;
		if (fault.problem === "reported") {
			const remedy = fault.event === "register_mcp_server" ? `\n${LOAD_BUILTINS}` : "";
			return `${name} caused an error in ${fault.event}: ${error}${remedy}`;
		}
		if (fault.problem === "provider-failed") {
			return (
				`The request to ${fault.model} failed, although no step said so: ${fault.reason}\n` +
				'If the test is about that failure, script it with httpError() or modelError(), or allow "handler-error".'
			);
		}
		if (fault.problem === "crash") return `Pi would crash${fault.reason ? `. ${fault.reason}` : " on a key"}: ${error}`;
		return (
			`The run failed inside Pi: ${fault.reason}\n` +
			(fault.unsaved
				? `The ${fault.unsaved.kind} ${show(fault.unsaved.name)} holds ${show(fault.unsaved.value)}.\n`
				: "") +
			"Pi copies and saves what extensions give it, so the content and details of results and messages must be JSON. " +
			"It also checks each tool's constrainedSampling before a request."
		);
	},
	"stale-context": ({ extension }) =>
		`${nameOf(extension)} used a ctx or pi whose session has ended.\n` +
		"Stop timers and listeners in session_shutdown. After ctx.newSession() or ctx.fork(), go on in " +
		"withSession; after ctx.reload(), return.",
	"event-unknown"({ extension, event, byTest, piVersion, known }) {
		const related = known.filter((name) => name.startsWith(`${String(event).split(/[^a-z]/)[0]}_`));
		const instead = related.length > 0 ? `Related events: ${related.join(", ")}` : `Its events: ${known.join(", ")}`;
		const successor = SUCCESSORS.get(event);
		const who = byTest ? "The test fired" : `${nameOf(extension)} listens for`;
		return `${who} ${show(event)}, an event that Pi ${piVersion} doesn't have.\n${instead}.${successor ? `\nIts successor: ${successor}.` : ""}`;
	},
	"result-ignored": ({ extension, event, result, fields, assigned }) =>
		`${nameOf(extension)} ${assigned ? `set event.${assigned} to ${show(result)} in` : `returned ${show(result)} from`} ${event}, which Pi ignores.\n` +
		(RESULT_REMEDIES[event] ??
			(fields.length > 0
				? `Return an object with one of: ${fields.join(", ")}.`
				: "This event only informs: Pi reads no result from it.")),
	"value-invalid": describeInvalidValue,
	"request-invalid"({ extension, model, what, providers, fix }) {
		const sender = extension ? `${nameOf(extension)} makes Pi send` : "Pi sends";
		const refusing = `${new Intl.ListFormat("en-GB").format(providers)} ${providers.length > 1 ? "refuse" : "refuses"}`;
		return `${sender} ${model ? `${model} ` : ""}a request with ${what}, which ${refusing}.\n${fix}`;
	},
	"renderer-failed"(fault) {
		const [what, error] = [describeDrawn(fault.drawn), messageOf(fault.cause)];
		const hasReturned = fault.problem === "no-component" || ("returned" in fault && fault.returned);
		const place =
			hasReturned && fault.place ? `\nReturned by the function at ${fault.place.file}:${fault.place.line}` : "";
		if (fault.problem === "build")
			return `The ${what} failed: ${error}${place}${fault.whileStreaming ? STREAMING : ""}`;
		if (fault.problem === "draw") return `The ${what} failed to draw at ${fault.width} columns: ${error}`;
		if (fault.problem === "crash") return `Pi would crash drawing its screen: ${error}`;
		return `The factory of the ${what} returned ${show(fault.value)} where Pi needs a component.${place}`;
	},
	"line-too-wide": ({ drawn, text, columns, width }) =>
		`The ${describeDrawn(drawn)} drew a line of ${columns} columns where there are ${width}: ${show(text)}\n` +
		"Cut it with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi.",
	"run-dropped": ({ extension }) =>
		`${nameOf(extension)} started a run that nothing waits for. pi -p and the JSON mode quit before the model answers.\n` +
		"Let the command wait until the run has ended, as for its agent_settled event. " +
		"ctx.waitForIdle() alone returns before the run has begun.",
	hang: ({ call, milliseconds, running, waits, dialog, extension }) =>
		dialog
			? `${nameOf(extension)} waits for ${dialog} at start-up. RPC mode reads no answer until start-up has ended, so Pi exits in silence or hangs.\n` +
				'Don\'t await the dialog in session_start, give it a timeout, or open it only where ctx.mode is "tui".'
			: [
					`${call} ${milliseconds === undefined ? "can never end" : `did not end ${milliseconds === Infinity ? "in time" : `within ${milliseconds} ms`}`}.`,
					...running.map(
						({ extension, callback }) => `${nameOf(extension)} is still in ${describeCallback(callback)}.`,
					),
					...waits.map((wait) => `Still pending: ${wait}.`),
					"Let each wait end, and end a tool's when its signal aborts. If it is only slow, raise the timeout.",
				].join("\n"),
	"handle-leaked": ({ handle: { kind, description, extension }, place: { file, line } }) =>
		`${nameOf(extension ?? file)} left ${description}, which would keep Pi from exiting.\n` +
		`Created at ${file}:${line}\n${LEAK_REMEDIES[kind]}`,
	"process-exit": ({ extension, call, place }) =>
		`${nameOf(extension ?? place?.file)} called ${call}, which ends Pi in the middle of the user's session.\n` +
		`${place ? `Called at ${place.file}:${place.line}\n` : ""}To quit Pi, call ctx.shutdown(). To fail, throw an error.`,
	"write-outside": describeFileFault,
	"needs-disk": describeFileFault,
	unguarded: describeFileFault,
};

const WORDING = { ...EXTENSION_WORDING, ...STRICT_WORDING, ...SCRIPT_WORDING } satisfies Record<FaultCode, unknown>;

/** The member of `pi` with which a test prevents a fault. */
const SCRIPTED_BY: Partial<Record<FaultCode, string>> = {
	"dialog-unscripted": "ui",
	"model-unscripted": "model",
	"process-unscripted": "processes",
	"request-unscripted": "http",
};

/** @param isStarting The test has no `pi` yet to script anything with. */
export function describeFault(fault: Fault, isStarting: boolean): string {
	const message = WORDING[fault.code](fault as never);
	const member = isStarting && SCRIPTED_BY[fault.code];
	if (!member) return message;
	return `${message}\nThis happened at start-up, so do that in setup: createFakePi({ setup: (pi) => pi.${member}.… })`;
}
