/** What a user or the model would notice of one step, for comparing two runs. */
import { distinct, printValue, quote } from "./data.ts";
import { targetOf } from "./input.ts";
import { briefOf, type Outcome, type Run, type SeenFault, type SeenRequest, type SeenResult } from "./run.ts";

/** Texts by what they are, such as `status "todo"` or `result of todo`. */
export type Noticed = Readonly<Record<string, string>>;

export const REFUSAL = "Pi's refusal";
export const END = "end of the step";

/** What stays until something changes it. */
export function stateOf({ view, activeTools }: Outcome): Noticed {
	return { ...view, "list of active tools": activeTools.toSorted().join(", ") };
}

/** What the package answered, and what the model was sent. */
export function answersOf({ results, requests, ui }: Outcome): Noticed {
	const request = requests.find(({ isAgent }) => isAgent);
	const notifications = ui.filter(({ method }) => method === "notify").map(({ args }) => args[0]);
	return {
		...Object.fromEntries(results.map(({ toolName, text }) => [`result of ${toolName}`, text])),
		...(notifications.length > 0 && { notification: notifications.join("\n") }),
		...(request && {
			"list of tools that the model is offered": request.tools.toSorted().join(", "),
			"system prompt": request.systemPrompt,
			"conversation that the model is sent": conversationOf(request),
		}),
	};
}

/** The names of the parts that differ. */
export function differingParts(a: Noticed, b: Noticed): string[] {
	return Object.keys({ ...a, ...b }).filter((part) => a[part] !== b[part]);
}

/** Each text from a little before where the two first differ, in quotes. */
export function excerpts(a: string | undefined, b: string | undefined): [string, string] {
	let at = 0;
	while (a && b && at < a.length && a[at] === b[at]) at++;
	const from = Math.max(0, at - 30, (a ?? "").lastIndexOf("\n", at - 1) + 1);
	const show = (text: string | undefined): string =>
		text === undefined
			? "absent"
			: quote(`${from > 0 ? "…" : ""}${text.slice(from).replace(/ {3,}/g, "  ").toWellFormed()}`);
	return [show(a), show(b)];
}

/** What a component tells Pi, such as where the cursor is. No terminal shows it. */
const MARKER = /\p{Cc}_pi:\P{Cc}*\p{Cc}/gu;

/** A line of a stack, also inside JSON. Its names and numbers change with the layout of the source. */
const FRAME =
	/(?:\n|\\n) {4,}at (?:(?:.{0,200}? \(|async )?(?:\/|file:|node:|[A-Z]:\\).{0,400}?:\d+:\d+\)?|.{0,100}?\((?:<anonymous>|index \d+|native)\))/g;

/** The variable with which one of JavaScript's own errors begins, as `list` in `list.map is not a function`. */
const VARIABLE =
	/(?<![\w$.])[\w$]+(?=(?:\??\.[\w$]+|\(\.\.\.\)|\[[^\]\n]{0,40}\]){0,8} is not (?:a function|a constructor|(?:async )?iterable))|(?<=Cannot access '|Cannot destructure property '[^']{0,80}' of ')[\w$]+/g;

const withoutSource = (text: string): string =>
	/\bat |is not |Cannot /.test(text) ? text.replace(FRAME, "").replace(VARIABLE, "_") : text;

/** Texts of one name stand one below the other. */
function gather(parts: readonly (readonly [name: string, text: string])[]): Noticed {
	const byName = Map.groupBy(parts, ([name]) => name);
	const textOf = (all: typeof parts): string =>
		all.map(([, text]) => withoutSource(String(text).replace(MARKER, ""))).join("\n");
	return Object.fromEntries([...byName].map(([name, all]) => [name, textOf(all)]));
}

const asText = (value: unknown): string => (typeof value === "string" ? value : printValue(value));
const conversationOf = ({ messages }: SeenRequest): string =>
	messages.map(({ role, text }) => `${role}: ${text}`).join("\n");

function textOfResult({ text, hasImage, isError, blocked }: SeenResult, { events, callbacks }: Outcome): string {
	if (blocked) return `blocked: ${text}`;
	// The words in which Pi refuses a tool's arguments are Pi's.
	const hasRun = events.includes("tool_call") || callbacks.some(({ callback }) => callback.kind === "tool");
	return isError ? `error: ${hasRun ? text : "Pi refused the call."}` : `${text}${hasImage ? "\n[image]" : ""}`;
}

function ofUi({ ui, view, drawn }: Outcome): [string, string][] {
	const calls = ui.flatMap(({ method, args }): [string, string][] => {
		const [first, second] = args;
		if (method === "notify") return [["notification", `${second && second !== "info" ? `${second}: ` : ""}${first}`]];
		// What a component draws is in `drawn`.
		if (/^(get|on|custom)/.test(method) || args.includes("[function]")) return [];
		if (method !== "setStatus" && method !== "setWidget")
			return [
				[
					`ui.${method}`,
					args
						.flatMap((one) => one ?? [])
						.map(asText)
						.join("\n"),
				],
			];
		const [name, text] = [`${method.slice(3).toLowerCase()} "${first}"`, [second ?? []].flat().join("\n")];
		return text && text !== view[name] ? [[`passing ${name}`, text]] : [];
	});
	const drawings = drawn.filter(({ by }) => !(by in view)).map(({ by, text }): [string, string] => [by, text]);
	// Setting or drawing the same thing again changes nothing.
	return distinct([...calls, ...drawings], (part) => (part[0] === "notification" ? part : part.join()));
}

function ofModel({ requests }: Outcome): [string, string][] {
	const last = requests.findLast(({ isAgent }) => isAgent);
	const others = requests.filter(({ isAgent }) => !isAgent);
	const parts = others.flatMap((one): [string, string][] => {
		const name = one.isOwn ? "its own request to the model" : "request for a summary";
		return [
			[name, `to ${one.model}${one.url ? ` at ${one.url}` : ""}\n${conversationOf(one)}`],
			...(one.systemPrompt ? [[`system prompt of ${name}`, one.systemPrompt] as [string, string]] : []),
		];
	});
	if (!last) return parts;
	const { messages, input, contents, system, instructions, tools, ...fields } = last.wire?.fields ?? {};
	return [
		...parts,
		["system prompt", last.systemPrompt],
		["conversation that the model is sent", conversationOf(last)],
		["list of tools that the model is offered", last.tools.toSorted().join(", ")],
		["model that is asked", [last.model, ...(last.wire ? [printValue(fields)] : [])].join("\n")],
	];
}

/** A fault's message has only the beginning of what was printed. */
const ofFault = (fault: SeenFault): [string, string] => [
	`fault ${fault.code}`,
	fault.code === "console-output" ? fault.text : fault.message,
];

/** All that a step shows, from what says most about the package to what says least. */
function allOf(outcome: Outcome): Noticed {
	const { registered, faults, stuck, results, returned, programs, kills, http, written, saved, entered } = outcome;
	const seconds = outcome.step.type === "passSeconds" ? 0 : Math.floor(outcome.milliseconds / 1000);
	const optional = (name: string, text: string | false | undefined): [string, string][] => (text ? [[name, text]] : []);
	return gather([
		...Object.entries(registered),
		...distinct(faults.map(ofFault)),
		...optional(END, stuck && `It never came: ${stuck.why}`),
		...results.map((result): [string, string] => [`result of ${result.toolName}`, textOfResult(result, outcome)]),
		...optional(`result of ${targetOf(outcome.step)}`, returned !== undefined && printValue(returned)),
		...Object.entries(outcome.view),
		...ofUi(outcome),
		...entered.map(({ kind, text }): [string, string] => [`${kind} in the session`, text]),
		...programs.map(({ commandLine }): [string, string] => ["programs", commandLine]),
		...kills.map(({ args = [] }): [string, string] => ["programs that are ended", args.join(" ") || "a group"]),
		...http.map(({ method, url, body }): [string, string] => ["HTTP requests", `${method} ${url} ${body}`.trim()]),
		...http.flatMap(({ headers }) => optional("headers of HTTP requests", headers)),
		...Object.entries(written).map(([path, text]): [string, string] => [
			`file ${path}`,
			text === "" ? "(empty)" : (text ?? "(removed)"),
		]),
		...optional("list of active tools", outcome.activeTools.toSorted().join(", ")),
		...ofModel(outcome),
		...saved.map(({ type, data }): [string, string] => [`entry "${type}" in the session`, printValue(data)]),
		...results.flatMap(({ toolName, details }) =>
			optional(`details of ${toolName}`, Object.keys(details ?? {}).length > 0 && printValue(details)),
		),
		...optional("wait", seconds > 0 && `${seconds} s`),
		...optional(REFUSAL, outcome.refusal),
	]);
}

/** What each step of a run shows. */
export function noticedIn({ outcomes }: Run): Noticed[] {
	// A tool's result has a name of its own, and would otherwise show again in each later request.
	const returned = new Set(outcomes.flatMap(({ results }) => results.map(({ text }) => briefOf(text))));
	const shorten = (message: SeenRequest["messages"][number]): typeof message =>
		message.role === "toolResult" && returned.has(message.text)
			? { ...message, text: "(as it was returned)" }
			: message;
	return outcomes.map((outcome) => {
		const requests = outcome.requests.map((one) => ({ ...one, messages: one.messages.map(shorten) }));
		const noticed = allOf({ ...outcome, requests });
		if (outcome.step.type !== "quit") return noticed;
		return Object.fromEntries(Object.entries(noticed).map(([name, text]) => [`${name} at shutdown`, text]));
	});
}
