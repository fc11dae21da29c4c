/** Keeps credentials out of a trace, which is often attached to a bug report or kept by CI. */
import { isSecretName, MASK, maskSecrets } from "../../core/values/mask.ts";
import { sharedLength } from "../../core/values/snapshot.ts";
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

/** A summary cuts a long text short, so this many of a secret's first characters count as the secret. */
const START_LENGTH = 16;

function maskKnown(text: string, secrets: readonly string[]): string {
	return secrets.reduce((masked, secret) => {
		const start = secret.slice(0, START_LENGTH);
		const [first, ...others] = masked.split(start);
		// Tokens of one issuer may all have the same start.
		const rests = secrets.flatMap((other) => (other.startsWith(start) ? [other.slice(start.length)] : []));
		const lengthIn = (part: string): number =>
			Math.max(...rests.map((rest) => sharedLength(rest.split(""), part.slice(0, rest.length).split(""))));
		return [first, ...others.map((part) => part.slice(lengthIn(part)))].join(MASK);
	}, text);
}

/** Masks what looks like a credential, and each value that is known to be one, in any text that holds it. */
export function createMask(journal: readonly JournalEntry[], { auth = {}, env }: Credentials) {
	const found = [...Object.values(auth), env].flatMap(valuesOfSecrets).concat(journal.flatMap(secretsIn));
	const values = found.flatMap((value) => (typeof value === "string" ? value.replace(/^\w+ (?=\S+$)/, "") : []));
	// The longest first, in case one holds another.
	const known = [...new Set(values)].filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
	return (text: string, field?: string): string => {
		if (field !== undefined && isSecretName(field)) return MASK;
		return maskSecrets(maskKnown(text, known));
	};
}
