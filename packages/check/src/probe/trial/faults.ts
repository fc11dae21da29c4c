/** What each fault of the harness's means to the checker. It goes by the fault's data, and never by a message. */
import type { FaultCode, PiTestError } from "@pi-testkit/harness";
import { type Callback, type Drawn, describeCallback, type Fault, faultOf } from "@pi-testkit/harness/internal";
import type { Incident, Outcome, Place, Trial } from "../core/oracle.ts";
import { WIDE_TEXT } from "../core/samples.ts";
import { phraseOf } from "../core/scenario.ts";
import type { Thrown } from "../core/thrown.ts";
import type { ApiCall, Withheld } from "../core/types.ts";
import { failureOf, withheldIn } from "./causes.ts";

type FaultWith<Code> = Extract<Fault, { code: Code }>;

interface Situation {
	readonly trial: Trial;
	readonly outcome: Outcome;
	/** What the callback that began last has asked for in vain. */
	readonly withheld: Withheld | undefined;
	/** Takes the trial's own folders out of a text. */
	tidy(text: string): string;
}

interface Context extends Situation {
	/** The first line of the harness's message, and the others. */
	readonly message: string;
	readonly remedy: string;
	/** The package's line in the stack of the fault's cause. */
	readonly place: Place | undefined;
}

/** Gives what the incident has besides the fault's code, message and place, or nothing for no finding. */
type Judge<Given> = (fault: Given, context: Context) => Partial<Incident> | undefined;

/** Few terminals are narrower. */
const USUAL_WIDTH = 40;
const MAX_QUOTE = 80;
/** A tool that is this close to Pi's limit has cut its output, and added some words. */
const OUTPUT_SLACK = 1.1;

/** Pi reports the failure of these calls later, without a stack. */
const CALLS: Record<string, string> = { send_user_message: "sendUserMessage", send_message: "sendMessage" };

const DRAWN_BY: Record<Drawn["kind"], string[]> = {
	renderCall: ["registerTool"],
	renderResult: ["registerTool"],
	message: ["registerMessageRenderer"],
	entry: ["registerEntryRenderer"],
	markdown: ["registerMarkdownTransformer"],
	widget: ["setWidget"],
	footer: ["setFooter"],
	header: ["setHeader"],
	editor: ["setEditorComponent"],
	dialog: ["custom"],
	component: [],
	overlay: ["custom"],
	screen: [],
};

export function callOfDrawn(drawn: Drawn): ApiCall {
	return { methods: DRAWN_BY[drawn.kind], name: "name" in drawn ? drawn.name : undefined };
}

function callOfCallback(callback: Callback): ApiCall | undefined {
	if (callback.kind === "handleInput") return callOfDrawn(callback.drawn);
	if (!("name" in callback) || callback.kind === "hook") return undefined;
	const method = { handler: "on", shortcut: "registerShortcut" }[callback.kind as string] ?? "registerCommand";
	return { methods: [method], name: callback.name };
}

/** A command that throws on purpose, or for an argument that the explorer made up, does as it should. */
function isAnswerToUser(callback: Callback | undefined, thrown: Thrown, { step }: Outcome): boolean {
	if (!callback || !/^(command|shortcut|completions)$/.test(callback.kind) || thrown === "engine") return false;
	return thrown === "meant" || (step.type === "command" && step.line.includes(" "));
}

const judgeHandlerError: Judge<FaultWith<"handler-error">> = (fault, { place, trial, outcome, withheld }) => {
	// No provider has a real server or key here.
	if (fault.problem === "provider-failed" || faultOf(fault.cause)?.code === "process-exit") return undefined;
	const callback = fault.problem === "threw" ? fault.callback : undefined;
	const call = fault.problem === "reported" ? CALLS[fault.event] : undefined;
	const apiCall = callback ? callOfCallback(callback) : call ? { methods: [call] } : undefined;
	const where = callback && describeCallback(callback);
	const shared = { apiCall, callback: callback?.kind };
	if (faultOf(fault.cause)?.code === "stale-context") {
		const message = `In ${where ?? "a listener"}, a ctx or pi is used after its session has ended, and Pi throws.`;
		return { ...shared, rule: "stale-context", message };
	}
	const thrown = callback && trial.classify(fault.cause);
	if (thrown && isAnswerToUser(callback, thrown, outcome)) return undefined;
	return {
		...shared,
		thrown,
		subject: place ? undefined : (where ?? call),
		severity: thrown && thrown !== "engine" && trial.isDeliberate ? "warning" : undefined,
		failure: failureOf(fault.cause),
		withheld: withheldIn(fault.cause, outcome.step.type === "start") ?? (call ? undefined : withheld),
	};
};

/** Tools may share a renderer, whose one line is then the one cause. A screen is known by where it was opened. */
function judgeDrawing({ drawn }: { drawn: Drawn }, { place, outcome }: Context): Partial<Incident> {
	const opened = drawn.kind === "dialog" || drawn.kind === "overlay" ? outcome.screens.at(-1)?.place : undefined;
	return {
		subject: (place ?? opened) ? undefined : JSON.stringify(drawn),
		apiCall: callOfDrawn(drawn),
		...(place ?? opened),
	};
}

const judgeRenderer: Judge<FaultWith<"renderer-failed">> = (fault, context) => {
	// Pi catches what a renderer throws and draws its own row. It crashes on what is no component, or can't draw.
	const isCaught = fault.problem === "build" && !fault.returned;
	// It shows the error of an entry's renderer to the user, and hides that of any other.
	const severity = isCaught && fault.drawn.kind !== "entry" ? "warning" : undefined;
	const message = `${context.message.replace(/\.?$/, ".")} ${isCaught ? "Pi drops it and draws its own." : "Pi crashes on that."}`;
	return { ...judgeDrawing(fault, context), message, severity, thrown: context.trial.classify(fault.cause) };
};

const judgeEvent: Judge<{ event: string }> = ({ event }, { remedy }) => ({
	subject: event,
	fix: remedy,
	apiCall: { methods: ["on"], name: event },
});

const judgeValue: Judge<FaultWith<"value-invalid">> = (fault, { remedy }) => {
	if (fault.problem === "crash") return { ...fault.place, fix: remedy || undefined, thrown: "other" };
	const method = { command: "registerCommand", flag: "registerFlag", shortcut: "registerShortcut" }[fault.thing];
	return { fix: remedy || undefined, apiCall: { methods: [method], name: String(fault.name) } };
};

/** A command may be there to end Pi. */
const judgeExit: Judge<FaultWith<"process-exit">> = ({ call, place }, { outcome: { step }, withheld }) => ({
	...place,
	withheld,
	thrown: "meant",
	message: `It calls ${call} ${phraseOf(step)}, which ends Pi without shutting other extensions down.`,
	severity: step.type === "command" || step.type === "shortcut" ? "warning" : undefined,
});

/** It ends at a space where it can, because a part of a temp folder's path could not be replaced in the report. */
function beginningOf(text: string): string {
	return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE).replace(/(?<=\s)\S*$/, "")}…` : text;
}

/** The explorer types a long text also where users would give a short name. */
function isTypedAtLength({ step, modifiers }: Outcome): boolean {
	const answers = modifiers.map((one) => one.type === "answer" && one.kind === "input" && one.value);
	return answers.includes(WIDE_TEXT) || (step.type === "command" && step.line.endsWith(WIDE_TEXT));
}

function describeLeak(description: string): string {
	return `It leaves ${description} after session_shutdown, so pi -p does not exit, and each reload adds another.`;
}

const SCRIPT = "It is about the probe's script.";
const CATCHABLE = "The extension may catch it. If it doesn't, that is a handler-error.";

/** A new code of the harness's doesn't compile until it has a line here. A string says why the code is no finding. */
const VERDICTS: { [Code in FaultCode]: Judge<FaultWith<Code>> | string } = {
	"load-failed": ({ failure, cause }, { withheld }) => ({
		subject: "load",
		failure,
		thrown: "other",
		withheld: withheldIn(cause, true) ?? withheld,
	}),
	"handler-error": judgeHandlerError,
	"event-unknown": judgeEvent,
	"result-ignored": judgeEvent,
	"value-invalid": judgeValue,
	"run-dropped": "Most commands are meant for the terminal.",
	"request-invalid": "The rules on tools judge their declarations.",
	"process-exit": judgeExit,
	"renderer-failed": judgeRenderer,
	"line-too-wide": (fault, context) => ({
		...judgeDrawing(fault, context),
		severity: fault.width < USUAL_WIDTH || isTypedAtLength(context.outcome) ? "warning" : undefined,
	}),
	"handle-leaked": ({ handle: { kind, description }, place }) => ({
		message: describeLeak(description),
		handle: kind,
		...place,
	}),
	"output-too-large": ({ tool, size, limit }) =>
		size > limit * OUTPUT_SLACK ? { subject: tool, apiCall: { methods: ["registerTool"], name: tool } } : undefined,
	"console-output": ({ text, via, place }, { outcome, tidy }) => ({
		...place,
		message: `It prints ${JSON.stringify(beginningOf(tidy(text)))} with ${via} ${phraseOf(outcome.step)}, over Pi's terminal UI.`,
	}),
	"entry-changed": ({ entry }) => ({ subject: entry, apiCall: { methods: ["registerTool", "appendEntry"] } }),
	"member-missing": ({ place, instead }) => ({ ...place, fix: instead && `Use ${instead}.` }),
	hang: "The probe skips time, and its own rule says when a wait is a hang.",
	"stale-context": CATCHABLE,
	"write-outside": CATCHABLE,
	"needs-disk": CATCHABLE,
	unguarded: "It is a limit of the probe.",
	"model-unscripted": SCRIPT,
	"dialog-unscripted": SCRIPT,
	"process-unscripted": SCRIPT,
	"request-unscripted": SCRIPT,
	"script-invalid": SCRIPT,
	"script-unused": SCRIPT,
	"not-found": SCRIPT,
	"call-unawaited": SCRIPT,
	"late-extension": SCRIPT,
};

export function toIncident(error: PiTestError, situation: Situation): Incident | undefined {
	const fault = faultOf(error) as Fault;
	const verdict = VERDICTS[fault.code] as Judge<Fault> | string;
	if (typeof verdict === "string") return undefined;
	const [message = "", ...rest] = error.message.split("\n");
	const stack = fault.cause instanceof Error ? fault.cause.stack : undefined;
	const place = situation.trial.placeOf(stack);
	const judged = verdict(fault, { ...situation, message, remedy: rest.join(" "), place });
	const trace = `${error.message}\n${stack}`;
	return judged && { rule: fault.code, extension: fault.extension, fault, message, trace, ...place, ...judged };
}
