/** Keeps credentials out of a trace, which is often attached to a bug report or kept by CI. */
import { isSecretName, MASK, maskSecrets } from "../../core/values/mask.ts";
import type { JournalEntry } from "../members/journal.ts";

/** The options of an instance that hold credentials. */
export interface Credentials {
	readonly auth?: object;
	readonly env?: object;
}

/** A shorter value, such as "test", is a stand-in, and masking it wherever it occurs would hide ordinary words. */
const MIN_LENGTH = 8;

/** The fields of Pi's credentials that aren't named like secrets: an OAuth login's tokens. */
const OAUTH_FIELD = /^(access|refresh)$/;

const valuesOfSecrets = (fields: unknown): unknown[] =>
	Object.entries(Object(fields)).flatMap(([name, value]) =>
		isSecretName(name) || OAUTH_FIELD.test(name) ? [value] : [],
	);

const valuesInJson = (json: string): unknown[] =>
	[...json.matchAll(/"(\w+)":\s*"([^"]*)"/g)].flatMap(([, name = "", value]) => valuesOfSecrets({ [name]: value }));

function secretsIn(entry: JournalEntry): unknown[] {
	if (entry.kind === "http") return valuesOfSecrets(entry.call.headers);
	if (entry.kind === "request") return valuesOfSecrets(entry.request.wire?.headers);
	if (entry.kind === "subagent") return entry.journal.flatMap(secretsIn);
	if (entry.kind === "event") return valuesOfSecrets(Object(entry.event).headers);
	if (entry.kind !== "file" || !entry.path.endsWith("auth.json")) return [];
	return valuesInJson(`${entry.diff?.before}\n${entry.diff?.after}`);
}

/** A summary cuts a long secret short, and the screen wraps it. So any piece of this length counts as the secret. */
const PIECE = 16;
const LONG_WORD = new RegExp(`\\S{${PIECE},}`, "g");

const piecesOf = (secret: string): string[] =>
	Array.from({ length: secret.length - PIECE + 1 }, (_, at) => secret.slice(at, at + PIECE));

function maskPieces(word: string, pieces: ReadonlySet<string>): string {
	let masked = "";
	let end = 0;
	for (let at = 0; at + PIECE <= word.length; at++) {
		if (!pieces.has(word.slice(at, at + PIECE))) continue;
		if (at >= end) masked += word.slice(end, at) + MASK;
		end = at + PIECE;
	}
	return masked + word.slice(end);
}

/** Masks what looks like a credential, and each value that is known to be one, in any text that holds it. */
export function createMask(journal: readonly JournalEntry[], { auth = {}, env }: Credentials) {
	const found = [...Object.values(auth), env].flatMap(valuesOfSecrets).concat(journal.flatMap(secretsIn));
	const values = found.flatMap((value) => (typeof value === "string" ? value.replace(/^\w+ (?=\S+$)/, "") : []));
	// The longest first, in case one holds another.
	const known = [...new Set(values)].filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
	const pieces = new Set(known.flatMap(piecesOf));
	return (text: string, field?: string): string => {
		if (field !== undefined && isSecretName(field)) return MASK;
		const rest = known.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
		return maskSecrets(pieces.size > 0 ? rest.replace(LONG_WORD, (word) => maskPieces(word, pieces)) : rest);
	};
}
