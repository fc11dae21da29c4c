/** Work that holds Pi up, or goes on when it should have ended. */
import { isDeliberate, type Move } from "../core/input.ts";
import { inputOf, inputsOf, listens, type Use, usesThat } from "../core/knowledge.ts";
import { MODEL_COMMAND, PROMPT } from "../core/project.ts";
import { defineRule, type Sighting } from "../core/rule.ts";
import { type CallbackRun, handlerOf, has, type Outcome } from "../core/run.ts";

const startsPrograms = ({ programs }: Outcome): boolean => programs.some(({ isOwn }) => isOwn);

/**
 * A timer, watcher, server, socket or worker is still alive three seconds after shutdown, or a minute after it if the
 * package may be waiting for a program. `pi -p` doesn't exit, and each reload adds another.
 * Fix: stop it in `session_shutdown`, or `unref()` it. The helper [`session-scope`](sdk.md) ends them with the session.
 */
export const handleLeaked = defineRule({
	id: "handle-leaked",
	severity: "error",
	fix: "Start it in session_start and stop it in session_shutdown, or unref() it. pi-testkit add session-scope does that.",
	fault({ handle: { kind, description }, extension }, _, { history }) {
		const port = kind === "server" ? " Its port is still taken then." : "";
		// A program may be one that ends by itself at once, which the explorer can't know.
		if (kind === "child") return undefined;
		// A command that has crashed never got to its clean-up.
		const hasCrashed = ({ callback, error, ...run }: CallbackRun): boolean =>
			callback.kind === "command" && error?.kind === "engine" && run.extension === extension;
		if (history.some(({ callbacks }) => callbacks.some(hasCrashed))) return undefined;
		return {
			message: `It leaves ${description} after session_shutdown, so pi -p does not exit, and each reload adds another.${port}`,
			// What a user has asked for may be meant to go on.
			severity: history.some(({ step }) => step.type === "command" || step.type === "shortcut") ? "warning" : undefined,
			evidence: { handle: kind },
		};
	},
	// A server that is never closed still has its port when the extension starts the next.
	explains: (leak, other) =>
		leak.evidence?.handle === "server" &&
		other.extension === leak.extension &&
		other.evidence?.failure === "port-taken",
});

/** The programs by which a package can kill a tree of processes. */
const KILLERS = /^(taskkill|pkill|pgrep|kill|ps)(\.exe)?$/;

function findShellKills({ kills, programs }: Outcome): Sighting[] {
	if (kills.some(({ args }) => !args) || programs.some(({ name }) => KILLERS.test(name))) return [];
	const message = "It kills only the shell that runs the model's command, and not what that has started.";
	return kills
		.filter(
			({ args = [], place }) =>
				place && /^(-\w*c|\/c)$/i.test(args.at(-2) ?? "") && args.at(-1)?.includes(MODEL_COMMAND),
		)
		.map(({ place }) => ({ ...place, message }));
}

function findLeft({ faults }: Outcome, history: readonly Outcome[]): Sighting[] {
	const escaped = history.filter(({ interruption, step }) => interruption && step.type === "callTool");
	const awaited = escaped.flatMap(({ programs }) => programs.at(-1)?.commandLine ?? []);
	return faults.flatMap((fault) => {
		if (fault.code !== "handle-leaked" || fault.handle.kind !== "child") return [];
		const { description } = fault.handle;
		const place = { ...fault.line, extension: fault.extension };
		if (awaited.some((commandLine) => description.includes(commandLine))) {
			const message = "Escape ends the tool's call, but not the program that it waited for. That outlives Pi.";
			return { ...place, message, fix: "Pass the tool's signal to spawn, or kill the child when it aborts." };
		}
		const message = "The model's command is still running after session_shutdown, so pi -p does not exit.";
		return description.includes(MODEL_COMMAND) ? { ...place, message, fix: "Kill it in session_shutdown." } : [];
	});
}

/**
 * A program that a tool started goes on after Pi: Escape ends the call and not the program, nothing ends the model's
 * command at shutdown, or the package kills only the shell, and not what the model's command has started in it.
 * Fix: start the shell with `detached: true`. On abort and in `session_shutdown`, `process.kill(-child.pid)`. The helper
 * [`session-scope`](sdk.md) does that.
 */
export const childSurvives = defineRule({
	id: "child-survives",
	severity: "warning",
	fix: "Start the shell with detached: true, and kill its whole group: process.kill(-child.pid). pi-testkit add session-scope does that.",
	tries: (known) =>
		usesThat(
			known,
			({ programs }) => programs.some((one) => one.isOwn && one.commandLine.includes(MODEL_COMMAND)),
			1,
		).map((use) => inputOf(use, { programs: "endless" })),
	invariant: (outcome, { history }) => [...findShellKills(outcome), ...findLeft(outcome, history)],
});

const AFTERWARDS = { type: "passSeconds", value: 5 } as const;
const LONG_WAIT_MS = 5000;
const MAX_MODES = 6;
const interrupted = (move: Move): Move[] => [[{ type: "interruptNext" }, ...move], [AFTERWARDS]];
const startsRun = (events: readonly string[]): boolean => events.includes("agent_start");

/**
 * Escape doesn't end the run. A tool goes on for more than five seconds, because it hasn't passed its `signal` to the
 * program, request or timer that it waits for. Or the package starts another run within five seconds, or its
 * listener for terminal input keeps the key from Pi.
 * Fix: pass `signal` on. In `agent_end`, stop a loop when `ctx.signal?.aborted`.
 */
export const escapeIgnored = defineRule({
	id: "escape-ignored",
	severity: "warning",
	fix: "In agent_end, stop when ctx.signal?.aborted.",
	tries(known) {
		const waits = (outcome: Outcome): boolean =>
			outcome.step.type === "callTool" &&
			(startsPrograms(outcome) || outcome.http.length > 0 || outcome.milliseconds > LONG_WAIT_MS);
		const isCommand = ({ step }: Outcome): boolean => isDeliberate(step) && step.type !== "callTool";
		// A command may start a run, or switch on a mode that follows each run with another.
		const mayFollow = ["agent_end", "agent_settled", "turn_end"].some((one) => known.registry.events.includes(one));
		const running = usesThat(known, (outcome) => isCommand(outcome) && startsRun(outcome.events), 1);
		const modes = mayFollow ? usesThat(known, isCommand, 1).slice(0, MAX_MODES) : [];
		const unscripted = (use: Use): Use => ({
			...use,
			conditions: { ...use.conditions, outputs: undefined, responses: undefined },
		});
		return [
			...inputsOf(
				usesThat(known, ({ step }) => step.type === "start" && listens(known), 2),
				{},
				() => interrupted([PROMPT]),
			),
			...inputsOf(running, {}, ({ move }) => interrupted(move)),
			...inputsOf(modes, {}, ({ move }) => [move, ...interrupted([PROMPT])]),
			...usesThat(known, waits, 1).map((use) =>
				inputOf(unscripted(use), { programs: "endless", servers: "silent" }, interrupted(use.move)),
			),
		];
	},
	invariant(outcome, { history }) {
		const { interruption, step } = outcome;
		if (interruption?.isTaken && step.type === "prompt" && history.length === 2) {
			const message = "Its listener for terminal input takes every Escape, so the user can't stop a run.";
			const fix = "Return { consume: true } only while the key is yours to handle.";
			return [{ ...history[0]?.ui.find(({ method }) => method === "onTerminalInput")?.place, message, fix }];
		}
		const { callback, extension, first } = interruption?.ignoredBy.find((one) => one.callback.kind === "tool") ?? {};
		if (callback?.kind === "tool" && has(outcome, "interruptNext")) {
			const fix = "Pass the tool's signal to pi.exec, spawn or fetch, and end each wait when it aborts.";
			const message = `The tool ${callback.name} goes on after Escape, so the user can't stop the run.`;
			const place = outcome.programs.at(-1)?.place ?? outcome.http.at(-1)?.place ?? first;
			return [{ ...place, message, fix, extension }];
		}
		const escaped = step.type === "passSeconds" && step.value <= AFTERWARDS.value ? history.at(-2) : outcome;
		if (!escaped?.interruption || escaped.stuck || !startsRun(escaped.events.slice(0, escaped.interruption.at)))
			return [];
		const later = [...escaped.events.slice(escaped.interruption.at), ...(escaped === outcome ? [] : outcome.events)];
		if (has(escaped, "doNextDuringRun")) return [];
		const place = handlerOf(escaped, "agent_end", "agent_settled")?.first;
		const message = "After Escape has ended a run, it starts another.";
		return startsRun(later) ? [{ ...place, message, subject: "run" }] : [];
	},
});

const SLOW_MS = 2000;
/** A program on the user's machine seldom takes this long, while a server that is out of reach always does. */
const PATIENCE_SECONDS = 5;

/**
 * The factory or a `session_start` handler holds Pi up for two seconds or more: by itself, or when a program or server
 * is slow. Or the dependencies that it imports as it loads take over a fifth of the CPU time that importing Pi does in
 * the same process, and the finding names those that cost most. Or its own files take longer to load than Pi does. It is
 * a note if the package gives up on a slow program within five seconds.
 * Fix: start slow work without awaiting it, and import what is large when a tool or command first needs it.
 */
export const startSlow = defineRule({
	id: "start-slow",
	severity: "warning",
	fix: "Start slow work without awaiting it, or do it when a tool or command first needs it. pi-testkit add session-scope runs such jobs.",
	tries: (known) =>
		usesThat(known, (one) => one.step.type === "start" && (startsPrograms(one) || one.http.length > 0)).map(
			({ conditions: { outputs, responses, ...conditions } }) => ({
				conditions: { ...conditions, programs: "slow", servers: "silent" },
				steps: [],
			}),
		),
	invariant(outcome, { conditions }) {
		const { step, milliseconds, stuck, programs, http } = outcome;
		if (step.type !== "start" || outcome.faults.some((fault) => fault.code === "hang" && fault.dialog)) return [];
		const slow = [
			conditions.programs === "slow" && programs.findLast(({ isSlow }) => isSlow),
			conditions.servers === "silent" && http.at(-1),
		];
		const waitedFor = slow.find(Boolean) || undefined;
		// It may wait for what a real program would do, and the explorer's only pretends to.
		const isPretended = !waitedFor && programs.some(({ fails }) => !fails);
		if (milliseconds < SLOW_MS || conditions.slowDisk || isPretended || (stuck && !waitedFor)) return [];
		const when = waitedFor
			? ` when ${"name" in waitedFor ? `${waitedFor.name} is slow` : "a server doesn't answer"}`
			: "";
		const seconds = Math.round(milliseconds / 1000);
		const message = `It holds up Pi's start ${stuck ? "without a time limit" : `for about ${seconds} s`}${when}.`;
		const givesUp = waitedFor && "name" in waitedFor && !stuck && seconds <= PATIENCE_SECONDS;
		const place = waitedFor?.place ?? handlerOf(outcome, "session_start")?.first;
		return [{ ...place, message, subject: "start", severity: givesUp ? "note" : undefined }];
	},
});

/**
 * The module, its factory or a `session_start` handler runs a synchronous command with no timeout. If the program waits,
 * for a password or a server, Pi freezes before it has drawn anything.
 * Fix: give the call a `timeout`, or run it when it is first needed.
 */
export const startBlocks = defineRule({
	id: "start-blocks",
	severity: "warning",
	fix: "Give the call a timeout, or run it with pi.exec when it is first needed.",
	invariant: ({ step, programs }) =>
		programs
			.filter(({ blocks }) => blocks && step.type === "start")
			.map(({ place }) => ({
				...place,
				message: "It runs a synchronous command with no timeout at start-up. If that program waits, Pi freezes.",
			})),
	// That it is slow when the program is follows from this.
	explains: (own, other) => other.file === own.file && other.line === own.line && !other.evidence?.error,
});
