/** What providers refuse in the conversation of a request. */
import { show } from "../../../core/values/text.ts";
import type { Part, SentRequest } from "./read.ts";
import { PROVIDERS, type RequestRule } from "./rule.ts";

type Call = Extract<Part, { type: "call" }>;
type Image = Extract<Part, { type: "image" }>;

const COMMON_IMAGES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const GOOGLE_IMAGES = [...COMMON_IMAGES, "image/heic", "image/heif", "image/bmp", "image/tiff"];
/** How the base64 of each kind of file begins. */
const SIGNATURES = { "image/png": "iVBORw0KGg", "image/jpeg": "/9j/", "image/gif": "R0lGOD", "image/webp": "UklGR" };
const MAX_BREAKPOINTS = 4;
/** Claude 4.6 and later. */
const WITHOUT_PREFILL = /claude-[a-z]+-(4[-.][6-9]|[5-9])\b/;

const callsOf = ({ parts }: SentRequest): Call[] => parts.filter((part) => part.type === "call");

/** Matches results with calls. What is left over on either side is refused. */
function pair({ parts, allowsGaps, continues }: SentRequest): {
	orphans: string[];
	repeats: string[];
	unanswered: Call[];
} {
	const [orphans, repeats, unanswered]: [string[], string[], Call[]] = [[], [], []];
	const open: Call[] = [];
	const answered = new Set<string>();
	for (const part of continues ? [] : parts) {
		if (part.type === "result") {
			const index = open.findIndex(({ id }) => id === part.id);
			if (index >= 0) open.splice(index, 1);
			else (answered.has(part.id) ? repeats : orphans).push(part.id);
			answered.add(part.id);
		} else if (!allowsGaps && !part.within && (part.role === "user" || answered.size > 0)) {
			unanswered.push(...open.splice(0));
			answered.clear();
		}
		if (part.type === "call") open.push(part);
	}
	return { orphans, repeats, unanswered: [...unanswered, ...open] };
}

/** A rule's `find`, from a description of each part that is refused. */
function eachPart(describe: (part: Part) => string | false | undefined): RequestRule["find"] {
	return (request) =>
		request.parts.filter(describe).map((part) => {
			const what = describe(part) as string;
			const callId = part.type === "result" ? part.id : part.within;
			const tool = callsOf(request).findLast(({ id }) => id === callId)?.name;
			return { what: tool ? `${what}, in a result of ${tool}` : what, tool };
		});
}

const eachImage = (describe: (image: Image) => string | false | undefined): RequestRule["find"] =>
	eachPart((part) => part.type === "image" && describe(part));

const imageTypes = (types: readonly string[]): Omit<RequestRule, "providers"> => ({
	rule: "image-type",
	find: eachImage(({ mimeType }) => !types.includes(mimeType) && `an image of the type ${show(mimeType)}`),
	fix: "Send PNG, JPEG, GIF or WebP, and anything else as text.",
});

const EMPTY_TEXT = { rule: "text-empty", fix: "Leave out a message or block that has no text." } as const;
const KEEP_PAIRS = "Keep each tool call with its one result: cut or filter the history only at a user message.";

export const MESSAGE_RULES: readonly RequestRule[] = [
	{
		rule: "result-orphaned",
		providers: PROVIDERS,
		find: (request) => pair(request).orphans.map((id) => ({ what: `a tool result (${id}) with no call before it` })),
		fix: KEEP_PAIRS,
	},
	{
		rule: "result-repeated",
		providers: PROVIDERS,
		find: (request) => pair(request).repeats.map((id) => ({ what: `two results for one tool call (${id})` })),
		fix: "Give each call one result, right after it. Pi adds one of its own if another message comes first.",
	},
	{
		rule: "result-missing",
		providers: PROVIDERS,
		find: (request) =>
			pair(request).unanswered.map(({ id }) => ({ what: `a tool call (${id}) with no result after it` })),
		fix: KEEP_PAIRS,
	},
	{
		rule: "call-repeated",
		providers: ["Anthropic"],
		find(request) {
			const seen = new Set<string>();
			const repeated = callsOf(request).filter(({ id }) => seen.size === seen.add(id).size);
			return repeated.map(({ id }) => ({ what: `two tool calls with one id (${id})` }));
		},
		fix: "Send each message once, and give a call that you make up an id of its own.",
	},
	{
		rule: "error-empty",
		providers: ["Anthropic"],
		find: eachPart((part) => part.type === "result" && part.isEmptyError && "an error with no text"),
		fix: "Say what went wrong, in the result's content or the error's message.",
	},
	{
		...EMPTY_TEXT,
		providers: ["Anthropic"],
		find: eachPart((part) => part.type === "text" && !(part.within ? part.text : part.text.trim()) && "an empty text"),
	},
	{
		...EMPTY_TEXT,
		providers: ["Google"],
		find: eachPart((part) => part.type === "text" && !part.text && "an empty text"),
	},
	{
		rule: "messages-missing",
		providers: ["Anthropic", "Google"],
		find: ({ parts }) => (parts.length === 0 ? [{ what: "no message" }] : []),
		fix: "Keep at least one user message that has text.",
	},
	{
		rule: "assistant-last",
		providers: ["Anthropic"],
		find({ parts, model }) {
			const last = parts.at(-1);
			const isPrefill = last?.role === "assistant" && last.type === "text";
			return isPrefill && (model === undefined || WITHOUT_PREFILL.test(model))
				? [{ what: "the assistant's message last" }]
				: [];
		},
		fix: "End with a tool result, or a user message that has text.",
	},
	{ ...imageTypes(COMMON_IMAGES), providers: ["Anthropic", "OpenAI"] },
	{ ...imageTypes(GOOGLE_IMAGES), providers: ["Google"] },
	{
		rule: "image-data",
		providers: PROVIDERS,
		find: eachImage(
			({ data }) => (!data || /[^\w\s+/=-]/.test(data)) && `image data that isn't base64 (${show(data.slice(0, 30))})`,
		),
		fix: 'Give the bare base64 of the file, with no "data:" prefix.',
	},
	{
		rule: "image-data",
		providers: ["Anthropic"],
		find: eachImage(({ mimeType, data }) => {
			const [actual] = Object.entries(SIGNATURES).find(([, start]) => data.startsWith(start)) ?? [];
			return actual && mimeType in SIGNATURES && actual !== mimeType && `an ${actual} that is labelled ${mimeType}`;
		}),
		fix: "Take mimeType from the file's bytes.",
	},
	{
		rule: "cache-breakpoints",
		providers: ["Anthropic"],
		find: ({ breakpoints: { length } = [] }) =>
			length > MAX_BREAKPOINTS ? [{ what: `${length} cache breakpoints` }] : [],
		fix: `Keep to ${MAX_BREAKPOINTS} blocks with cache_control, counting those that Pi has set.`,
	},
	{
		rule: "cache-breakpoints",
		providers: ["Anthropic"],
		find: ({ breakpoints = [] }) =>
			breakpoints.some((ttl, index) => ttl === "1h" && breakpoints[index - 1] === "5m")
				? [{ what: "a cache breakpoint of 1h after one of 5m" }]
				: [],
		fix: "Put the longer lifetimes first. Anthropic reads the tools, then the system prompt, then the messages.",
	},
];
