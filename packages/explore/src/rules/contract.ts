/** Misuse of Pi's API, of which Pi says nothing. */
import { basename } from "node:path/posix";
import { SUCCESSORS } from "@pi-testkit/harness/internal";
import { distinct, leavesOf, quote } from "../core/data.ts";
import { phraseOf, type Step } from "../core/input.ts";
import { inputsOf, usesThat } from "../core/knowledge.ts";
import { BASH_COMMAND, DAMAGED_JSON } from "../core/project.ts";
import { defineRule } from "../core/rule.ts";
import type { SeenProgram } from "../core/run.ts";

/**
 * A handler listens for an event that this Pi doesn't have. Pi accepts any name, and the handler never runs. It is a note
 * if the package also listens for the event's successor, and so works on old and new Pis.
 * Fix: use the successor, or one of the related events, that the finding names.
 */
export const eventUnknown = defineRule({
	id: "event-unknown",
	severity: "error",
	fix: "Listen for an event that Pi has.",
	fault: ({ event, remedy }, { handled }) => ({
		subject: event,
		fix: remedy,
		evidence: { call: { method: "on", name: event } },
		severity: handled.some((other) => SUCCESSORS.get(event)?.split(/\W/).includes(other)) ? "note" : undefined,
	}),
});

/**
 * A handler returns only what Pi ignores. `{ cancel: true }` from `tool_call` blocks nothing.
 * Fix: return the fields that the finding names.
 */
export const resultIgnored = defineRule({
	id: "result-ignored",
	severity: "error",
	fix: "Return the fields that Pi reads from this event.",
	fault: ({ event, remedy, during }) => ({ ...during?.last, subject: event, fix: remedy }),
});

/**
 * The package hands Pi a value that Pi's terminal crashes on, such as a result with no `content`. Or it registers a
 * command, flag or shortcut under a name that nobody can trigger.
 * Fix: hand Pi what its types ask for. Type-checking the package finds most of these.
 */
export const valueInvalid = defineRule({
	id: "value-invalid",
	severity: "error",
	fix: "Hand Pi the value that its types ask for.",
	fault(fault, { faults }, { conditions: { outputs, responses, files, modelSays } }) {
		const fix = fault.remedy || undefined;
		if (fault.problem !== "crash") {
			const method = `register${fault.thing.replace(/./, (first) => first.toUpperCase())}`;
			const names = faults.flatMap((one) => ("thing" in one && one.thing === fault.thing ? quote(`${one.name}`) : []));
			// The same words for every place, so that the report has one finding.
			const message = `It registers the ${fault.thing} ${distinct(names).join(" and ")}, which nobody can trigger in Pi.`;
			const name = String(fault.name);
			return { message, fix, subject: name, evidence: { call: { method, name } } };
		}
		// A count of the package's own is wrong whatever it counted. What is missing, or came from a reply, may not be.
		const given = Object.values({ ...outputs, ...responses, ...files, modelSays }).join();
		const args = fault.handed.how === "call" ? fault.handed.args : [undefined];
		const isOwnValue = (value: unknown): boolean =>
			typeof value === "string" || (typeof value === "number" && !new RegExp(`:${value}\\b`).test(given));
		const isOwn = leavesOf(args).length === args.length && args.every(isOwnValue);
		return { fix, evidence: isOwn ? {} : { fromData: true } };
	},
	// Pi's own crash on the value has no line of the package's.
	explains: (own, { evidence, extension }) =>
		evidence?.error !== undefined && !evidence.error.place && [undefined, own.extension].includes(extension),
});

/**
 * A command starts a run with `sendUserMessage`, and `pi -p` quits before that run begins.
 * Fix: after sending, `await ctx.waitForIdle()`, if the command is meant to work in print mode.
 */
export const runDropped = defineRule({
	id: "run-dropped",
	severity: "note",
	fix: "If it is meant to work under pi -p, wait for the run in the command's handler.",
	fault: ({ remedy, during }, { step }) =>
		step.type === "command" ? { ...during?.first, fix: remedy, subject: "run" } : undefined,
});

/**
 * An entry of the session changes after Pi saved it, most often a tool's `details`. Memory and the session file then
 * disagree, so a move in the tree shows one state and a restart another.
 * Fix: hand Pi a copy, and copy what you read from the session before you change it. The helper
 * [`branch-state`](sdk.md) does both.
 */
export const entryChanged = defineRule({
	id: "entry-changed",
	severity: "warning",
	fix: "Hand Pi a copy, such as structuredClone(state), and copy what you read from the session before you change it. pi-testkit add branch-state does both.",
	fault: ({ entry, line }, { callbacks }) => ({
		...(line ?? callbacks.find(({ callback }) => callback.kind !== "handler")?.last),
		subject: entry,
	}),
});

/**
 * The package prints text while Pi's terminal UI is up, which garbles the screen. Escape sequences that print nothing,
 * such as a notification, are fine. So is what a variable or a setting asks for. A message about a damaged file is a
 * note, unless it has a stack.
 * Fix: use `ctx.ui.notify()`, or print only when `ctx.hasUI` is false.
 */
export const consoleOutput = defineRule({
	id: "console-output",
	severity: "warning",
	fix: "Use ctx.ui.notify() or ctx.ui.setStatus(), or print only when ctx.hasUI is false.",
	fault({ text, via }, { step }, { conditions: { flags, env, files = {} } }) {
		if (flags) return undefined;
		// Users do have files with a syntax error, and such a file switches no logging on.
		const isDamaged = !env && Object.values(files).join() === DAMAGED_JSON;
		const when = isDamaged ? `when ${Object.keys(files)} has a syntax error` : phraseOf(step);
		const message = `It prints ${quote(text)} with ${via} ${when}, over Pi's terminal UI.`;
		if (!isDamaged) return { message, evidence: { fromData: true, text } };
		const hasStack = /\n\s+at /.test(text);
		return { message, subject: "damaged files", severity: hasStack ? undefined : "note" };
	},
});

const PREFIX = "shopt -s expand_aliases";

const SHELL_SETTINGS: { name: string; value: string; isIgnored(program: SeenProgram): boolean }[] = [
	{ name: "shellCommandPrefix", value: PREFIX, isIgnored: ({ commandLine }) => !commandLine.includes(PREFIX) },
	// Any program but Pi's default is the package's own choice, such as ssh or a sandbox.
	{ name: "shellPath", value: "/bin/sh", isIgnored: ({ command }) => basename(command) === "bash" },
];

/**
 * The package replaces the `bash` tool or runs the user's `!` commands, and the user's `shellCommandPrefix` or
 * `shellPath` no longer applies.
 * Fix: pass the `commandPrefix` and `shellPath` from `pi.getSettings()` on.
 */
export const settingIgnored = defineRule({
	id: "setting-ignored",
	severity: "warning",
	fix: "Give createBashTool or createLocalBashOperations the commandPrefix and shellPath from pi.getSettings().",
	tries({ registry: { tools, events } }) {
		const byModel: Step = { type: "callTool", name: "bash", args: { command: BASH_COMMAND } };
		const byUser: Step = { type: "prompt", text: `!${BASH_COMMAND}` };
		const steps = [tools.bash ? byModel : [], events.includes("user_bash") ? byUser : []].flat();
		const inputs = SHELL_SETTINGS.map(({ name, value }) => ({ conditions: { settings: { [name]: value } }, steps }));
		return steps.length > 0 ? inputs : [];
	},
	invariant({ programs, step, callbacks }, { conditions }) {
		const shells = programs.filter(({ commandLine }) => commandLine.includes(BASH_COMMAND));
		const ignored = SHELL_SETTINGS.find(
			({ name, value, isIgnored }) => conditions.settings?.[name] === value && shells.some(isIgnored),
		);
		const [subject, name] = step.type === "callTool" ? ["bash tool", "bash"] : ["user_bash handler", "user_bash"];
		const { extension, last } = callbacks.find(({ callback }) => "name" in callback && callback.name === name) ?? {};
		if (!ignored || !extension) return [];
		const call = { method: name === "bash" ? "registerTool" : "on", name };
		return [
			{
				...last,
				extension,
				subject,
				evidence: { call },
				message: `Its ${subject} runs commands without the user's ${ignored.name}.`,
			},
		];
	},
});

const ELSEWHERE = "~/elsewhere";

/**
 * The package looks for the project's files under `process.cwd()`. That is another folder when Pi is embedded in a
 * program, or has resumed a session of another project. It is a note for a word of a prompt, which may be no file.
 * Fix: use `ctx.cwd`.
 */
export const cwdAssumed = defineRule({
	id: "cwd-assumed",
	severity: "warning",
	fix: "Resolve the path against ctx.cwd.",
	tries: (known) =>
		inputsOf(
			usesThat(known, ({ lookups }) => lookups.some(({ path }) => !path.startsWith("~")), 1),
			{ launchedIn: ELSEWHERE },
		).slice(0, 4),
	invariant({ lookups, step }) {
		// A factory has no ctx to ask.
		const { path, place } = lookups.find((one) => one.path.startsWith(`${ELSEWHERE}/`) && !one.isAtLoad) ?? {};
		if (!place) return [];
		const name = `${path}`.slice(ELSEWHERE.length + 1);
		const isGuess = step.type === "prompt" && step.text.includes(name);
		const message = `It looks for ${quote(name)} in the folder where the process was started, which need not be the project.`;
		// A made-up variable or output may stand where a real one has an absolute path.
		return [{ ...place, message, severity: isGuess ? "note" : undefined, evidence: { fromData: true } }];
	},
});

/**
 * The code starts `pi` by its bare name, with no shell. On Windows that is a `.cmd` file, which Node can't start so, and
 * a user who runs Pi through `npx` or under another name has none on the `PATH`.
 * Fix: start `process.execPath` with `process.argv[1]`, as Pi's subagent example does.
 */
export const piByName = defineRule({
	id: "pi-by-name",
	severity: "warning",
	fix: "Start process.execPath with process.argv[1] as its first argument.",
	invariant({ programs }, { known, conditions }) {
		const bare = programs.find(({ command }) => command === "pi");
		// Code that knows of Windows may use another name there.
		if (!bare || known.strings.has("win32") || conditions.env) return [];
		const message = "It starts pi by name. That fails on Windows, and for users who have no pi on the PATH.";
		return [{ ...bare.place, message }];
	},
});
