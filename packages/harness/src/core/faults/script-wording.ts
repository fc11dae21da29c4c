/** The messages of the faults in a test's script. */
import { nameOf } from "../origin/extension.ts";
import { listOf, messageOf, show } from "../values/text.ts";
import type { Attempt, FaultWith, Findable, ScriptFault, Wording } from "./fault.ts";

function describe(attempt: Attempt): [what: string, remedy: string] {
	if (attempt.kind === "request") {
		const { origin, pathname, host } = new URL(attempt.url);
		return [
			`made a request that is not scripted: ${attempt.method} ${attempt.url}`,
			`Script it before the call: pi.http.on(${JSON.stringify(`${attempt.method} ${origin}${pathname}`)}, { json: {} })\n` +
				`Or let it reach the real host: pi.http.allow(${show(host)})`,
		];
	}
	const allow = `let it reach the real host: pi.http.allow(${show(attempt.host)})`;
	return attempt.kind === "lookup"
		? [`looked up ${attempt.host} on a closed network.`, `Script a route on that host with pi.http.on, or ${allow}`]
		: [
				`connected to ${attempt.host} on a closed network.`,
				`Only HTTP can be scripted. Start a server for it on localhost in the test, or ${allow}`,
			];
}

function describeUnscripted({ extension, attempt, routes }: FaultWith<"request-unscripted">): string {
	const [what, remedy] = describe(attempt);
	const known = routes.map(({ route, isAllowed }) => show(route) + (isAllowed ? " (allowed)" : ""));
	return `${extension ? nameOf(extension) : "Pi"} ${what}\nScripted so far: ${listOf(known)}.\n${remedy}`;
}

export const STEP_MAKERS = "say(), toolCall(), together() or modelError()";

export const LOAD_BUILTINS =
	"MCP, codemode and tool search are built-in extensions of Pi's, which load only with createFakePi({ builtins: true }).";

/** The tools and commands of those extensions. */
const OF_BUILTINS = /^(codemode|tool_search|mcp__.*|\/mcp|\/llama)$/;

const LET_PI_LOAD = "Let Pi load it: createFakePi({ extensions: [myExtension] })";

/** A command line may hold a whole system prompt, which would bury the remedy. */
const MAX_COMMAND_LINE = 400;

const NOT_FOUND: Record<Findable, (name: string, known: string) => string> = {
	command: (name, known) => `There is no command ${show(name)}.\nCommands: ${known}.`,
	"built-in command": (name) =>
		`${name} is a command of Pi's terminal, where it comes before an extension's of that name.\n` +
		"Use pi.session, or type it with terminal: true. If it is yours, rename it.",
	shortcut: (name, known) => `There is no shortcut ${show(name)}.\nShortcuts: ${known}.`,
	"mode with shortcuts": (name) => `There are no shortcuts in ${name} mode. Use mode: "tui".`,
	tool: (name, known) => `There is no tool ${show(name)}.\nTools: ${known}.`,
	"active tool": (name, known) =>
		`The option tools names ${show(name)}, which neither Pi nor an extension has.\nThe extensions' tools: ${known}.`,
	flag: (name, known) => `No extension registers the flag ${show(name)}.\nFlags: ${known}.`,
	model: (name, known) => `There is no model ${show(name)}.\nThere are: ${known}.`,
	"default model": (name, known) =>
		`The settings make ${show(name)} the default model, which doesn't exist, so Pi takes another.\nThere are: ${known}.`,
	login: (name, known) => `There is no such login for ${show(name)}.\nProviders that have one: ${known}.`,
	renderCall: (name, known) => `No tool ${show(name)} has a renderCall.\nTools with one: ${known}.`,
	renderResult: (name, known) => `No tool ${show(name)} has a renderResult.\nTools with one: ${known}.`,
	message: (name, known) => `There is no message renderer for ${show(name)}.\nTypes: ${known}.`,
	entry: (name, known) => `There is no entry renderer for ${show(name)}.\nTypes: ${known}.`,
	widget: (name, known) => `There is no widget ${show(name)}.\nWidgets: ${known}.`,
	component: (name) => `No extension has a ${name} of its own on the screen.\nThe calls so far are in pi.ui.calls.`,
	dialog: () =>
		"No dialog is open.\nA queued answer closes one at once. Open it with keys, under terminal: true, " +
		"or queue pi.ui.hold(kind) and don't await the call that opens it.",
	"session entry": (name, known) => `The session has no entry ${show(name)}.\nIts last entries: ${known}.`,
	"session file": (name) => `There is no session file ${show(name)}.\nPut it among the files of createFakePi.`,
};

const BEYOND_GIT =
	"The option git covers only lines of plain git commands, whose folders and paths are in the workspace.\n";

function describeCommand(fault: Extract<FaultWith<"process-unscripted">, { problem: "command" }>): string {
	const { extension, commandLine, isCompound, hasGit, rules } = fault;
	const line = commandLine.trim();
	const words = JSON.stringify(isCompound ? line : (/^\S+( [a-z][\w-]*(?=\s|$))?/.exec(line)?.[0] ?? line));
	const cut = `${commandLine.slice(0, MAX_COMMAND_LINE).toWellFormed()}… (all of it is in pi.processes.calls)`;
	return (
		`${extension ? nameOf(extension) : "Pi"} ran a command that is not scripted: ` +
		`${commandLine.length > MAX_COMMAND_LINE ? cut : commandLine}\n` +
		`Scripted so far: ${listOf(rules.map(({ command, isAllowed }) => show(command) + (isAllowed ? " (allowed)" : "")))}.\n` +
		(isCompound && rules.some(({ isAllowed }) => isAllowed)
			? "This line does more than start one program, so allowing its first words doesn't cover it.\n"
			: "") +
		(hasGit && /\bgit\b/.test(line) ? BEYOND_GIT : "") +
		(/^pi |\/pi-coding-agent\/\S*cli\.js /.test(line)
			? "To run a real child Pi, script its model: pi.subagents.on(task, steps). The call must not be synchronous.\n"
			: "") +
		`Script it before the call: pi.processes.on(${words}, { stdout: "" })\n` +
		`Or let the real program run: pi.processes.allow(${words})`
	);
}

function describeSessionFile(name: string, damaged: number[]): string {
	if (damaged.length === 0)
		return `${show(name)} doesn't begin with a session's header.\nAsk for the whole .jsonl file, which /session names.`;
	const lines = `${damaged.slice(0, 10).join(", ")}${damaged.length > 10 ? ` and ${damaged.length - 10} more` : ""}`;
	return (
		`The session file ${show(name)} is damaged at line ${lines}.\n` +
		"Each line must be one entry, as JSON. Mend the line, or delete it."
	);
}

export const SCRIPT_WORDING: Wording<ScriptFault> = {
	"not-found": ({ thing, name, known, piSays = [] }) =>
		[NOT_FOUND[thing](name, listOf(known)), ...piSays].join("\nPi says: ") +
		(OF_BUILTINS.test(name) ? `\n${LOAD_BUILTINS}` : ""),
	"dialog-unscripted": ({ extension, dialog, title, example, queued }) =>
		`${nameOf(extension)} opened ${dialog === "custom" ? "a custom dialog" : `${dialog}(${show(title)})`} ` +
		`and no answer is queued${queued.length > 0 ? ` for it. Queued: ${queued.join(", ")}` : ""}.\n` +
		(dialog === "custom"
			? 'Queue its result before the call, pi.ui.answer("custom", value), or drive it with keys: createFakePi({ terminal: true })'
			: `Queue one before the call: pi.ui.answer("${dialog}", ${show(example)})`),
	"model-unscripted"({ requester, last }) {
		if (requester === "compaction") {
			return (
				"The model was asked for a summary, by a compaction or a move in the session tree, and no step is left.\n" +
				'Queue one before the call: pi.model.reply(say("A summary."))'
			);
		}
		const message = last?.toolName ? `the result of ${last.toolName},` : `the ${last?.role} message`;
		if (requester === "subagent") {
			return (
				`A child Pi asked its model to answer ${last ? `${message} ${show(last.text)}` : "no message"}, and no step is left.\n` +
				'Script it by text from its first prompt, which is in pi.subagents.runs: pi.subagents.on(text, [say("Done.")])'
			);
		}
		return (
			`The model was asked to answer ${last ? `${message} ${show(last.text)}` : "no message"}, and no step is left.\n` +
			'Add one to the script, as in pi.prompt(text, [say("Done.")]), or queue one before the call: ' +
			'pi.model.reply(say("Done."))'
		);
	},
	"process-unscripted": (fault) =>
		fault.problem === "command"
			? describeCommand(fault)
			: `Pi looked for a package that the settings list and the workspace lacks, by running: ${fault.commandLine}\n` +
				"Put an npm: package in files under ~/.pi/agent/npm/node_modules/<name>, or pass its folder in packages.",
	"request-unscripted": describeUnscripted,
	"script-invalid"(fault) {
		switch (fault.problem) {
			case "flag":
				return `The flag ${show(fault.name)} takes a ${fault.type}, and the test gave ${show(fault.value)}.`;
			case "session-file":
				return describeSessionFile(fault.name, fault.damaged);
			case "step-threw":
				return `A step of the script threw: ${messageOf(fault.cause)}\nTo make the request fail, return modelError(message).`;
			case "api":
				return (
					`A script can't answer ${fault.model}, whose API is ${fault.api}. It serves ${listOf(fault.served)}.\n` +
					"Leave out the steps and answer the provider's request with pi.http.on(url, reply), or list the model in models."
				);
			case "step-returned":
				return `A step of the script returned ${show(fault.value)}.\nReturn the result of ${STEP_MAKERS}.`;
			case "choice":
				return (
					`${nameOf(fault.extension)} opened select(${show(fault.title)}), which doesn't offer ${show(fault.picked)}.\n` +
					`It offers: ${listOf(fault.choices.map(show))}.`
				);
			case "http-reply":
				return `The reply to ${fault.method} ${fault.url} failed: ${messageOf(fault.cause)}`;
			case "reply":
				return `The reply to \`${fault.commandLine}\` failed: ${messageOf(fault.cause)}`;
		}
	},
	"script-unused": ({ script, task, left }) =>
		task !== undefined
			? `No child Pi got a first prompt with ${show(task)}, so these steps are left: ${left.join(", ")}.\n` +
				"The prompts are in pi.subagents.runs. To wait for a child in the background, await pi.settle()."
			: script === "steps"
				? `The model was never asked for ${left.length === 1 ? "this step" : `these ${left.length} steps`}: ${left.join(", ")}.\n` +
					"A script has one step for each request, and a run ends at a step with no tool call. Remove what is left over."
				: `No dialog opened for: ${left.join(", ")}.\n` +
					"Remove what is left over, or see in pi.ui.calls what the extension did instead.",
	"call-unawaited": ({ call }) =>
		`${call} was still going when the test ended, and nothing waited for it.\nPut await before it.`,
	"late-extension": ({ problem }) =>
		problem === "gone"
			? `The session was reloaded or replaced, and what was attached through pi.api is gone.\n${LET_PI_LOAD}`
			: "An extension attached through pi.api handles session_start, which had already passed.\n" +
				`${LET_PI_LOAD}, or first call pi.fire("session_start").`,
};
