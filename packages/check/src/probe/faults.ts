/** What each fault of the harness's means to the checker. It goes by the fault's data, and never by a message. */
import type { FaultCode, PiTestError } from "@pi-testkit/harness";
import { type Callback, type Drawn, describeCallback, type Fault, faultOf } from "@pi-testkit/harness/internal";
import { failureOf, withheldIn } from "./causes.ts";
import type { Incident, Observer } from "./observer.ts";
import type { ApiCall } from "./types.ts";

type FaultWith<Code> = Extract<Fault, { code: Code }>;

interface Context {
	/** The lines of the harness's message, after the first. */
	readonly remedy: string;
	/** Whether the stack leads to a line of the package's, which then tells this incident from others. */
	readonly isLocated: boolean;
	readonly step: string;
}

/** What the incident has besides the fault's code, message and place. */
type Judge<Given> = (fault: Given, context: Context) => Partial<Incident>;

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
	overlay: ["custom"],
	screen: [],
};

function callOfDrawn(drawn: Drawn): ApiCall {
	return { methods: DRAWN_BY[drawn.kind], name: "name" in drawn ? drawn.name : undefined };
}

function callOfCallback(callback: Callback): ApiCall | undefined {
	if (callback.kind === "handleInput") return callOfDrawn(callback.drawn);
	if (!("name" in callback) || callback.kind === "hook") return undefined;
	const method = { handler: "on", shortcut: "registerShortcut" }[callback.kind as string] ?? "registerCommand";
	return { methods: [method], name: callback.name };
}

const judgeHandlerError: Judge<FaultWith<"handler-error">> = (fault, { isLocated, step }) => {
	const callback = fault.problem === "threw" ? fault.callback : undefined;
	const call = fault.problem === "reported" ? CALLS[fault.event] : undefined;
	const apiCall = callback ? callOfCallback(callback) : call ? { methods: [call] } : undefined;
	const where = callback && describeCallback(callback);
	const shared = { apiCall, callback: callback?.kind };
	if (faultOf(fault.cause)?.code === "stale-context") {
		const message = `In ${where ?? "a listener"}, a ctx or pi is used after its session has ended, and Pi throws.`;
		return { ...shared, rule: "stale-context", message };
	}
	const subject = isLocated ? undefined : (where ?? call);
	return { ...shared, subject, failure: failureOf(fault.cause), withheld: withheldIn(fault.cause, step) };
};

/** Tools may share a renderer, whose one line is then the one cause. */
const judgeDrawing: Judge<{ drawn: Drawn }> = ({ drawn }, { isLocated }) => ({
	subject: isLocated ? undefined : JSON.stringify(drawn),
	apiCall: callOfDrawn(drawn),
});

const judgeEvent: Judge<{ event: string }> = ({ event }, { remedy }) => ({
	subject: event,
	fix: remedy,
	apiCall: { methods: ["on"], name: event },
});

/** A new code of the harness's doesn't compile until it has a line here. A string says why the code is no finding. */
const VERDICTS: { [Code in FaultCode]: Judge<FaultWith<Code>> | string } = {
	"load-failed": ({ failure, cause }, { step }) => ({ subject: "load", failure, withheld: withheldIn(cause, step) }),
	"handler-error": judgeHandlerError,
	"event-unknown": judgeEvent,
	"result-ignored": judgeEvent,
	"renderer-failed": judgeDrawing,
	"line-too-wide": judgeDrawing,
	"stale-context": "The extension may catch it. If it doesn't, that is a handler-error.",
	"write-outside": "The extension may catch it. If it doesn't, that is a handler-error.",
	"needs-disk": "The probe's workspace is on disk.",
	"handle-leaked": "The probe gives handles longer to end than a test does, and looks for itself.",
	"process-exit": "The probe reports it at once, and goes no further, as Pi would not.",
	"model-unscripted": "The probe reports a run without end as a hang.",
	"dialog-unscripted": "It is about the probe's script.",
	"process-unscripted": "It is about the probe's script.",
	"request-unscripted": "It is about the probe's script.",
	"script-invalid": "It is about the probe's script.",
	"script-unused": "It is about the probe's script.",
	"not-found": "It is about the probe's script.",
	"call-unawaited": "It is about the probe's script.",
	"output-too-large": "The probe doesn't run under strict.",
	"console-output": "The probe doesn't run under strict.",
	"entry-changed": "The probe doesn't run under strict.",
	"member-missing": "The probe doesn't run under strict.",
	"late-extension": "It is about the probe's script.",
	"value-invalid": "The checker has no rule for it yet.",
};

export function toIncident(error: PiTestError, observer: Observer): Incident | undefined {
	const fault = faultOf(error) as Fault;
	const verdict = VERDICTS[fault.code] as Judge<Fault> | string;
	if (typeof verdict === "string") return undefined;
	const [message = "", ...rest] = error.message.split("\n");
	const stack = fault.cause instanceof Error ? fault.cause.stack : undefined;
	const place = observer.placeOf(stack);
	return {
		rule: fault.code,
		extension: fault.extension,
		fault,
		message,
		trace: `${error.message}\n${stack}`,
		...place,
		...verdict(fault, { remedy: rest.join(" "), isLocated: place !== undefined, step: observer.progress.step }),
	};
}
