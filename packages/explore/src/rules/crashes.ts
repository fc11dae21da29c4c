/** Code that throws, ends Pi or never ends. */
import { type Callback, describeCallback } from "@pi-testkit/harness/internal";
import { isSame, sentence } from "../core/data.ts";
import type { Evidence } from "../core/finding.ts";
import { phraseOf } from "../core/input.ts";
import { inputsOf, usesThat } from "../core/knowledge.ts";
import { A_MINUTE, NEW_SESSION } from "../core/project.ts";
import { defineRule, type Trial } from "../core/rule.ts";
import { callbackOf, has, type Outcome, type SeenFault, type Thrown } from "../core/run.ts";

function evidenceOf(error: Thrown | undefined, callback?: Callback): Evidence {
	const text = error && `${error.message}\n${error.stack}`;
	return { fromData: true, error, text, failure: error?.failure, lack: error?.lack, callback: callback?.kind };
}

/** Such as `It happened during start-up, in rpc mode.` */
function circumstances(outcome: Outcome, { conditions: { mode } }: Trial): string {
	const busy = has(outcome, "doNextDuringRun") ? ", while a run was going on" : "";
	return `It happened ${phraseOf(outcome.step)}${busy}${mode ? `, in ${mode} mode` : ""}.`;
}

const LOAD_FIXES: Readonly<Record<string, string>> = {
	"action-in-factory": "In the factory, only register things. Call actions from session_start or later.",
	"no-factory":
		"Give it a default export, a function that takes the ExtensionAPI. Keep other modules out of the entry points.",
	"no-schema": "Give the tool parameters: Type.Object({}), even if it takes none.",
};

/**
 * An extension has a syntax error, has no default export, or throws as it loads. Pi refuses to start while the package
 * is installed. Calling an action such as `pi.getAllTools()` in the factory is one cause.
 * Fix: only register things in the factory, and act from `session_start` on.
 */
export const loadFailed = defineRule({
	id: "load-failed",
	severity: "error",
	fix: "Let the module and its factory run without an error on a machine with no key, setting or file of yours.",
	fault: ({ message, reason, failure, error }) => ({
		message: `${sentence(message)} Pi refuses to start while the package is installed.`,
		subject: "load",
		fix: LOAD_FIXES[`${failure?.kind}`],
		evidence: { ...evidenceOf(error), failure: failure?.kind, name: failure?.name, text: `${reason}\n${error?.stack}` },
	}),
});

type HandlerError = Extract<SeenFault, { code: "handler-error" }>;

const isRefusedMessage = (fault: HandlerError): boolean =>
	fault.problem === "reported" && fault.event === "send_user_message";

function fixForCrash(fault: HandlerError, { step }: Outcome, { conditions }: Trial): string | undefined {
	const { failure, kind } = fault.error ?? {};
	if (isRefusedMessage(fault))
		return 'While a run goes on, pass { deliverAs: "followUp" }, or send it from agent_settled.';
	if (failure === "module-missing") return "Import it at the top of the file, and declare its package.";
	if (
		failure === "undefined-value" &&
		step.type === "sendMessage" &&
		Object(callbackOf(fault)).name === "before_agent_start"
	)
		return "Check event.messageType first: a run that a custom message starts has no event.prompt.";
	if (kind !== "engine") return undefined;
	return (
		conditions.mode &&
		'Outside the terminal, ctx.ui.custom() gives undefined. Check ctx.mode === "tui" before it, and ctx.hasUI before other dialogs.'
	);
}

/** A command that throws on purpose, or for an argument that the explorer made up, does as it should. */
function isAnswerToUser(callback: Callback | undefined, { kind }: Thrown, { step, modifiers }: Outcome): boolean {
	if (!/^(command|shortcut|completions)$/.test(`${callback?.kind}`) || kind === "engine") return false;
	return kind === "meant" || modifiers.length > 0 || (step.type === "command" && step.line.includes(" "));
}

/**
 * A handler, command, timer or listener throws, or Pi refuses a call. Users see an extension error. From `tool_call` it
 * blocks the tool, and from a timer it ends Pi. What a command throws on purpose is not reported. It is a warning if it
 * follows a command or tool and is not JavaScript's own error.
 * Fix: allow for the step and mode that the finding names. A run that a custom message starts has no `prompt`, and
 * `ctx.ui.custom()` gives `undefined` outside the terminal.
 */
export const handlerError = defineRule({
	id: "handler-error",
	severity: "error",
	fix: "Handle that case, or catch the error.",
	fault(fault, outcome, trial) {
		const [callback, { error, line, during }] = [callbackOf(fault), fault];
		// No provider has a real server or key here.
		if (fault.problem === "provider-failed") return undefined;
		if (fault.isMisled) return undefined;
		if (error?.failure === "stale-context" || error?.failure === "process-exit") return undefined;
		if (error && isAnswerToUser(callback, error, outcome)) return undefined;
		// Not every error has a stack that leads into the package.
		const thrower = outcome.callbacks.findLast(
			(one) => one.extension === fault.extension && isSame(one.callback, callback),
		);
		const sender = isRefusedMessage(fault) ? outcome.calledAt.send : undefined;
		return {
			...(line ?? sender ?? (fault.problem === "reported" ? during : thrower)?.last),
			message: `${sentence(fault.message)} ${circumstances(outcome, trial)}`,
			subject: line ? undefined : callback && describeCallback(callback),
			severity:
				(callback ?? has(outcome, "doNextDuringRun")) && error?.kind !== "engine" && trial.isAsked
					? "warning"
					: undefined,
			fix: fixForCrash(fault, outcome, trial),
			evidence: evidenceOf(error, callback),
		};
	},
	// Pi may meet the same error again where none of the package's code is running.
	explains: (own, other) =>
		own.line !== undefined &&
		other.line === undefined &&
		other.extension === own.extension &&
		isSame(other.evidence?.error?.message, own.evidence?.error?.message ?? false),
});

/**
 * For arguments that fit its schema, a tool runs into a TypeError or ReferenceError of JavaScript's own. The model gets
 * "Cannot read properties of undefined" for an answer. An error that the tool throws on purpose is not reported. It is a
 * warning if it arises in a library.
 * Fix: handle that case, or throw an error that tells the model what to do.
 */
export const toolError = defineRule({
	id: "tool-error",
	severity: "error",
	fix: "Handle that case, or throw an error that tells the model what to do.",
	invariant: ({ callbacks }) =>
		callbacks.flatMap(({ extension, callback, error, last, isMisled }) => {
			if (callback.kind !== "tool" || error?.kind !== "engine" || isMisled) return [];
			return {
				...(error.place ?? last),
				extension,
				message: `The tool ${callback.name} fails with a ${error.name}: ${error.message}`,
				severity: error.isOwn ? undefined : "warning",
				evidence: evidenceOf(error, callback),
			};
		}),
});

const STALE_FIXES: Readonly<Record<string, string>> = {
	timer:
		"Stop the timer in session_shutdown, and use the ctx that each event brings. pi-testkit add session-scope does both.",
	promise:
		"Await the promise in its handler. Or, in session_shutdown, clear any timer that starts it, and set a flag that it checks after each await. pi-testkit add session-scope ends such jobs with the session.",
	command: "After ctx.reload(), return. After ctx.newSession() or ctx.fork(), go on in withSession.",
	handler: "Use the ctx that this event brings, and keep none from an earlier session.",
};

/**
 * The code uses a `ctx` or `pi` after a reload, a new session or shutdown, and doesn't catch the error. From a timer,
 * that ends Pi. It is a warning if the session has to end within a moment, while a file is being read.
 * Fix: stop timers and listeners in `session_shutdown`. The helper [`session-scope`](sdk.md) does that.
 */
export const staleContext = defineRule({
	id: "stale-context",
	severity: "error",
	fix: "Remove the listener in session_shutdown, and use the ctx that each event brings.",
	tries(known) {
		const waits = ({ programs, http, lookups }: Outcome): boolean =>
			programs.some(({ isOwn }) => isOwn) || http.length + lookups.length > 0;
		// What a step has started and not awaited is still going on when the session ends.
		const slow = { programs: "slow", servers: "slow", slowDisk: true } as const;
		const uses = usesThat(known, waits, 1);
		// A new session may supersede what the start began, and quitting doesn't.
		const atOnce = uses.some(({ move }) => move.length === 0) ? [{ conditions: slow, steps: [] }] : [];
		return [...atOnce, ...inputsOf(uses, slow, ({ move }) => [move, [NEW_SESSION], [A_MINUTE]])];
	},
	invariant: (outcome, trial) =>
		outcome.faults.flatMap((fault) => {
			if (fault.code !== "handler-error" || fault.error?.failure !== "stale-context") return [];
			const callback = callbackOf(fault);
			const where = callback ? describeCallback(callback) : "a listener";
			// Pi's terminal UI may exit before the code gets that far, so quitting alone may not show it.
			const also = outcome.step.type === "quit" ? " /new and /reload end a session too." : "";
			return {
				...fault.line,
				extension: fault.extension,
				message: `In ${where}, a ctx or pi is used after its session has ended, and Pi throws. ${circumstances(outcome, trial)}${also}`,
				severity: trial.conditions.slowDisk ? "warning" : undefined,
				fix: STALE_FIXES[`${callback?.kind}`],
				evidence: { callback: callback?.kind },
			};
		}),
	// A timer that nobody stops goes stale, and that crash comes before its leak matters.
	explains: (stale, other) =>
		stale.evidence?.callback === "timer" && other.evidence?.handle === "timer" && other.file === stale.file,
});

/**
 * The code reads a member that this Pi's event, `ctx`, model registry, session manager or provider context doesn't have.
 * A test for a feature doesn't count. It is an error if JavaScript then throws, and a warning if the code catches that or
 * goes on with `undefined`.
 * Fix: use the member that the finding names, or see Pi's CHANGELOG.md.
 */
export const memberMissing = defineRule({
	id: "member-missing",
	severity: "warning",
	fix: "Use a member that this Pi has. Its types list them, and its CHANGELOG.md names the successor.",
	fault({ instead, line }, outcome) {
		const crashes = errorsOf(outcome).some(({ place }) => place?.file === line?.file && place?.line === line?.line);
		return { fix: instead && `Use ${instead}.`, severity: crashes ? "error" : undefined };
	},
	invariant: (outcome) =>
		outcome.missingMembers.map(({ owner, member, error }) => {
			const escapes = errorsOf(outcome).some(({ message }) => message === error.message);
			const effect = escapes ? "" : " The code catches that, so this path never works.";
			const message = `Pi's ${owner} has no ${member}: ${sentence(error.message)}${effect}`;
			return { ...error.place, message, severity: escapes ? "error" : undefined };
		}),
	explains: (read, { evidence, file, line }) =>
		evidence?.error?.kind === "engine" && file === read.file && line === read.line,
});

/** JavaScript's own errors that got as far as Pi. */
function errorsOf({ faults, callbacks }: Outcome): Thrown[] {
	return [...faults, ...callbacks].flatMap(({ error }) => (error?.kind === "engine" ? error : []));
}

/**
 * The package ends Pi's process, so no other extension is shut down. From a command or shortcut, which may be
 * there to quit, it is a warning.
 * Fix: throw an error, or call `ctx.shutdown()`.
 */
export const processExit = defineRule({
	id: "process-exit",
	severity: "error",
	fix: "Throw an error to refuse to load, or call ctx.shutdown() to quit.",
	fault: ({ call }, { step }) => ({
		message: `It calls ${call} ${phraseOf(step)}, which ends Pi without shutting other extensions down.`,
		severity: step.type === "command" || step.type === "shortcut" ? "warning" : undefined,
		evidence: { fromData: true },
	}),
	invariant: ({ stuck, step }) =>
		stuck?.why === "died"
			? [{ message: `Pi's process ended with ${stuck.how} ${phraseOf(step)}.`, evidence: { isFatal: true } }]
			: [],
});

/**
 * Pi never gets past a step: a loop doesn't end, a promise never settles, a handler takes over a minute, or an
 * extension keeps starting runs. A tool or command that waits is not reported, as it may wait for a person. A provider's
 * stream that never ends is a warning, and so is a dialog that `session_start` awaits in `rpc` mode.
 * Fix: let the wait end. If one step only takes very long, raise `--timeout`.
 */
export const hang = defineRule({
	id: "hang",
	severity: "error",
	fix: "Let every loop end and every promise settle, and start a further run only on a condition.",
	fault({ dialog }, { ui }) {
		if (!dialog) return undefined;
		const { place } = ui.findLast(({ method }) => /^(select|confirm|input|editor)$/.test(method)) ?? {};
		const message =
			"In rpc mode it awaits a dialog in session_start. Pi reads no answer before that ends, and exits in silence.";
		const fix = 'Ask only if ctx.mode === "tui", or don\'t await the dialog in session_start.';
		return { ...place, message, fix, severity: "warning" };
	},
	invariant({ stuck, step, programs, callbacks, faults }, { isAsked, conditions }) {
		const evidence = { fromData: true } as const;
		switch (stuck?.why) {
			case "blocked": {
				const message = `Pi's process was blocked ${phraseOf(step)}, and silent for ${stuck.how}.`;
				const fix = "Let that loop or call end. If it only takes long, raise --timeout.";
				return [{ message, fix, evidence: { isFatal: true } }];
			}
			case "looping":
				if (conditions.longFile) return [];
				return [{ ...stuck.place, subject: "loop", message: `A loop never ends ${phraseOf(step)}.`, evidence }];
			case "running": {
				if (isAsked || step.type === "passSeconds") return [];
				const message = `Pi never settles ${phraseOf(step)}: an extension keeps starting runs.`;
				return [{ ...callbacks.findLast(({ last }) => last)?.last, message, subject: "runs", evidence }];
			}
			case "waiting":
				if (faults.some((fault) => fault.code === "hang" && fault.dialog)) return [];
				break;
			default:
				return [];
		}
		if (conditions.model && step.type === "prompt" && stuck.callbacks.length === 0) {
			const message = `A request to ${conditions.model} never ends when its server or program is not there.`;
			const fix = 'Push an "error" event to the stream on every failure, and when the signal aborts.';
			// It may be waiting for a person to log in.
			return [{ message, fix, severity: "warning", evidence }];
		}
		const { extension, callback, first } = stuck.callbacks.at(-1) ?? {};
		if (!callback || stuck.callbacks.some((one) => !/^(handler|factory)$/.test(one.callback.kind))) return [];
		const lacking = programs[0] ? ` It had tried to start ${programs[0].name}.` : "";
		const message = `Pi waits for ever ${phraseOf(step)}: ${describeCallback(callback)} does not end.${lacking}`;
		return [{ ...first, message, extension, subject: JSON.stringify(callback), evidence }];
	},
});
