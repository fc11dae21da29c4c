/** The values that are known to be secrets, and where a text has one: whole, encoded, cut short or wrapped. */
import type { Span } from "./formats.ts";

/** Any piece of this length counts as the secret. */
const PIECE = 16;
/** A shorter value would match ordinary text. So would a word of fewer than eight letters. */
const SHORTEST = 6;
const ORDINARY = /^([a-z]{0,7}|\d{0,7})$/i;
const CUT_MARK = /^["']?(…|\.\.\.)/;
/** What a screen puts into the middle of a word: a line break with its padding and borders, or a colour code. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character begins a colour code
const GAP = /((?:(?<![ │])[ │]*\r?\n[ │]*|\x1b\[[\d;]*m|(?<![ │])[ │]+(?=\x1b|$))+)/;

const withoutGaps = (text: string): string => text.replace(new RegExp(GAP, "g"), "");

/** In a longer text, a secret may begin at any byte of a group of three. These characters depend on it alone. */
function base64Of(bytes: Buffer): string[] {
	return [0, 1, 2].flatMap((offset) => {
		const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
		const own = shifted.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3));
		return [own, own.replaceAll("+", "-").replaceAll("/", "_"), encodeURIComponent(own)];
	});
}

function formsOf(secret: string): string[] {
	const bytes = Buffer.from(secret);
	const inUrl = encodeURIComponent(secret.toWellFormed());
	const inJson = JSON.stringify(secret).slice(1, -1);
	return [
		secret,
		inUrl,
		encodeURI(secret.toWellFormed()),
		new URLSearchParams({ "": secret }).toString().slice(1),
		inJson,
		JSON.stringify(inJson).slice(1, -1),
		secret.replaceAll("'", String.raw`'\''`),
		bytes.toString("hex"),
		bytes.toString("base64"),
		...base64Of(bytes),
	];
}

export interface Known {
	/** Returns false for a value that is too ordinary to be looked for everywhere. */
	add(secret: string): boolean;
	findIn(text: string): Span[];
}

export function createKnown(): Known {
	const secrets = new Set<string>();
	/** The pieces to look for, by their first characters. */
	const pieces = new Map<string, Set<string>>();

	function findJoined(text: string): Span[] {
		const spans: [number, number][] = [];
		for (let at = 0; at + SHORTEST <= text.length; at++) {
			for (const piece of pieces.get(text.slice(at, at + SHORTEST)) ?? []) {
				let end = at + SHORTEST;
				while (end - at < piece.length && text[end] === piece[end - at]) end++;
				if (end - at < piece.length && !CUT_MARK.test(text.slice(end, end + 4))) continue;
				const last = spans.at(-1);
				if (last && last[1] >= at) last[1] = Math.max(last[1], end);
				else spans.push([at, end]);
			}
		}
		return spans;
	}

	return {
		add(secret) {
			if (secret.length < SHORTEST || ORDINARY.test(secret)) return false;
			if (secrets.has(secret)) return true;
			secrets.add(secret);
			for (const form of new Set(formsOf(secret).map(withoutGaps))) {
				for (let at = 0; at === 0 || at + PIECE <= form.length; at++) {
					const start = form.slice(at, at + SHORTEST);
					pieces.set(start, (pieces.get(start) ?? new Set<string>()).add(form.slice(at, at + PIECE)));
				}
			}
			return true;
		},
		findIn(text) {
			if (secrets.size === 0) return [];
			// The stretches between the gaps are at the even places.
			const parts = text.split(GAP);
			const found = findJoined(parts.filter((_, at) => at % 2 === 0).join(""));
			const spans: Span[] = [];
			let [joined, shift, next] = [0, 0, 0];
			for (let at = 0; next < found.length && at < parts.length; at += 2) {
				const end = joined + (parts[at]?.length ?? 0);
				for (let span = found[next]; span && span[0] < end; span = found[++next]) {
					spans.push([Math.max(span[0], joined) + shift, Math.min(span[1], end) + shift]);
					if (span[1] > end) break;
				}
				joined = end;
				shift += parts[at + 1]?.length ?? 0;
			}
			return spans;
		},
	};
}
