/**
 * Keeps secrets out of all that the kit prints or writes. A value is learnt from any place that marks it as a secret,
 * such as a header or a variable, and is then masked wherever it is.
 */
import { basename } from "node:path";
import { isPlainObject } from "../values/snapshot.ts";
import type { Span } from "./formats.ts";
import { createKnown } from "./known.ts";
import { describesSecret, isSecret, type Level, LIKELY, levelOf, looksRandom, MAYBE, NONE, SURE } from "./names.ts";
import { findSecrets, withoutScheme } from "./text.ts";

/** `field` is the name of the field that the text is the value of, if it is one. */
export type Mask = (text: string, field?: string) => string;

export interface Secrets {
	/** Adds a place to learn from beside the journal, such as the environment. It is read when there is text to mask. */
	watch(source: () => unknown): void;
	/** Adds a file that was read, if it may be one of settings. */
	noteFile(path: string, content: string | Buffer): void;
	/** Learns from all that has happened so far. The result masks many texts without doing that again. */
	masker(): Mask;
	/** A text, or a copy of JSON data, without the secrets that are known so far or that it marks itself. */
	mask<Value>(value: Value): Value;
}

type Entries = readonly { readonly kind: string }[];

/** The objects that were learnt from, with the level of the name that each was under. */
type Seen = WeakMap<object, Level>;

const MASK = "***";
const MAX_DEPTH = 40;
/** The secrets of any other file are learnt if its text gets into the journal. */
const SETTINGS_FILE =
	/^(\.env\b.*|\.?[^.]+|.*\.(env|json[c5]?|ya?ml|toml|ini|conf|cfg|properties|key|pem|token|txt))$/i;
const MAX_FILE = 256 * 1024;
/** These repeat a part of the reply, which a later event has whole. */
const STREAMED = ["message_update", "provider_stream_event"];
/** The tokens of an OAuth login, as Pi stores them. */
const OAUTH_FIELD = /^(access|refresh)$/;

function withMasks(text: string, spans: Span[]): string {
	let masked = "";
	let done = 0;
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		if (end <= Math.max(start, done)) continue;
		if (start > done || masked === "") masked += text.slice(done, start) + MASK;
		done = end;
	}
	return masked + text.slice(done);
}

/** Of a field in an object. In `credentials: { user, pass }`, the name around it marks both. */
function levelWithin(around: Level, name: string, value: unknown): Level {
	const own = levelOf(name);
	if (around === NONE || describesSecret(name)) return own;
	if (own > NONE || OAUTH_FIELD.test(name)) return SURE;
	if (typeof value === "string" && /\s/.test(value)) return NONE;
	return around === LIKELY ? SURE : around;
}

/** The secrets within a secret, which may turn up by themselves. */
function partsOf(secret: string): string[] {
	const token = withoutScheme(secret);
	// Of a key in PEM or a webhook's address, the rest is the same for everyone.
	if (/^(-----BEGIN|https?:)/.test(token)) return token.split(/\\n|[\s/?&=]/).filter(looksRandom);
	const decoded = /^Basic /i.test(secret) ? Buffer.from(token, "base64").toString() : token;
	const password = /^[^:]*:(.+)/.exec(decoded)?.slice(1) ?? [];
	const cookies = [...token.matchAll(/(?:^|; )[\w.-]+=([^;=][^;]*)/g)]
		.map(([, value = ""]) => value)
		.filter(looksRandom);
	return [token, ...password, ...cookies].flatMap((part) => [part, ...decodingsOf(part)]);
}

/** A secret that was learnt from a URL or from JSON is encoded there. */
function decodingsOf(secret: string): string[] {
	const decoders = [decodeURIComponent, (text: string) => decodeURIComponent(text.replaceAll("+", " ")), unescapeJson];
	return decoders.flatMap((decode) => attempt(() => decode(secret)) ?? []);
}

const unescapeJson = (text: string): string => JSON.parse(`"${text}"`);

/** For text that may not parse, and for an extension's getter, which may throw. */
function attempt<T>(work: () => T): T | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

export function createSecrets(journal: Entries): Secrets {
	const known = createKnown();
	/** Secrets that are too short to be masked everywhere, by the field that they were in. */
	const byName = new Map<string, Set<string>>();
	const sources: (() => unknown)[] = [];
	const files = new Map<string, string>();
	const scanned = new Set<string>();
	const settled: Seen = new WeakMap();

	function add(secret: string, name?: string): void {
		const isKnown = partsOf(secret).map(known.add)[0];
		if (!isKnown && name) byName.set(name, (byName.get(name) ?? new Set<string>()).add(secret));
	}

	function learnText(text: string, level: Level = NONE, isConfig = false): void {
		if (scanned.has(text) && !isConfig) return;
		scanned.add(text);
		for (const span of findSecrets(text, { isConfig })) add(text.slice(...span));
		if (/^\s*[{[]/.test(text)) attempt(() => learn(JSON.parse(text.trim()), "", level, new WeakMap()));
	}

	function learn(value: unknown, name: string, level: Level, seen: Seen, depth = 0): void {
		if (typeof value === "string") {
			const isWebhook = /webhook/i.test(name) && /^https?:/.test(value);
			if (isWebhook || isSecret(level, withoutScheme(value))) add(value, name);
			learnText(value, level);
		}
		if (typeof value !== "object" || !value || (seen.get(value) ?? -1) >= level || depth > MAX_DEPTH) return;
		seen.set(value, level);
		if (Array.isArray(value)) for (const item of value) learn(item, name, level, seen, depth + 1);
		else if (value instanceof Error) learnText(value.message);
		else if (isPlainObject(value)) {
			for (const key of Object.keys(value)) {
				const field = attempt(() => value[key]);
				learn(field, key, levelWithin(level, key, field), seen, depth + 1);
			}
		}
	}

	/** Only a dialog's title says what was typed into it. Under any title, a long random text is taken for a key. */
	function learnAnswer({ method, args, result }: { method: string; args: unknown[]; result: unknown }): void {
		if (!["input", "editor"].includes(method) || typeof result !== "string") return;
		const answer = result.trim();
		const level = levelOf(args.filter((arg) => typeof arg === "string").join(" "), true);
		const isKey = answer.length >= 20 && !/^[\da-f-]+$/.test(answer) && isSecret(MAYBE, answer);
		if (isKey || isSecret(level, answer)) add(answer, "result");
	}

	function learnEntries(entries: Entries): void {
		for (const entry of entries) {
			const { call, event, journal: inner } = Object(entry);
			if (settled.has(entry) || STREAMED.includes(event?.type)) continue;
			if (entry.kind === "subagent") learnEntries(inner);
			// Other entries change later, as when a response arrives.
			else learn(entry, "", NONE, ["event", "request"].includes(entry.kind) ? settled : new WeakMap());
			if (entry.kind === "ui") learnAnswer(call);
			if (entry.kind === "process") learn(call.env, "", NONE, settled);
		}
	}

	const mask: Mask = (text, field) => {
		if (field && (byName.get(field)?.has(text) || isSecret(levelOf(field), withoutScheme(text)))) return MASK;
		const marked = findSecrets(text, { byName });
		for (const span of marked) add(text.slice(...span));
		return withMasks(text, [...marked, ...known.findIn(text)]);
	};

	function masker(): Mask {
		for (const source of sources) learn(source(), "", NONE, new WeakMap());
		for (const [text, name] of files) {
			// The name may say it too, as that of auth.json, or of a file that holds only a token.
			const level = levelOf(name.replace(/(?<=.)\.\w+$/, ""));
			if (!/\s/.test(text.trim()) && !/^[{[]/.test(text) && isSecret(level, text.trim())) add(text.trim());
			learnText(text, level, true);
		}
		files.clear();
		learnEntries(journal);
		return mask;
	}

	return {
		watch: (source) => void sources.push(source),
		noteFile(path, content) {
			const name = basename(path);
			if (content.length > MAX_FILE || !SETTINGS_FILE.test(name) || name === "package.json") return;
			files.set(typeof content === "string" ? content : new TextDecoder().decode(content), name);
		},
		masker,
		mask(value) {
			learn(value, "", NONE, new WeakMap());
			masker();
			const json = JSON.stringify(value, (field, one) => (typeof one === "string" ? mask(one, field) : one));
			return json && JSON.parse(json);
		},
	};
}
