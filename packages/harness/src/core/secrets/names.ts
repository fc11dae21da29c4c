/** Whether a name, such as `apiKey` or `SMTP_PASS`, marks its value as a secret. */

/** How much a name says. The less it says, the more the value must look like a secret. */
export const NONE = 0;
/** `key` or `auth`, whose value must look random. */
export const MAYBE = 1;
/** `token` or `pass`, whose value must be more than a word. */
export const LIKELY = 2;
export const SURE = 3;

export type Level = number;

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const WORDS: [Level, Set<string>][] = [
	[SURE, setOf("password passwd passphrase secret apikey apitoken authtoken authorization cookie jwt verifier")],
	[LIKELY, setOf("token pass pwd credential creds bearer")],
	[MAYBE, setOf("key pat auth")],
];
/** Before one of those words, these settle it: `apiKey` is a secret, and `sortKey` is none. */
const CONFIRMS = setOf(
	"api access secret private license auth subscription client master signing encryption refresh id bot bearer oauth",
);
const DENIES = setOf(
	"sort cache primary foreign partition public hot shortcut map object row storage status widget state idempotency " +
		"max min next page continuation cancel cancellation stop input output total first last render is has use",
);
/** These say that the value is about a secret and isn't one, as in `tokenUrl`, or `type` in `credentials`. */
const DESCRIBES = setOf(
	"name id file path dir env var url uri endpoint host type kind method mode provider model scope count limit length " +
		"size prefix expires expiry label title description format pattern enum required hint placeholder source status",
);
/** What a program or a test has in place of a secret. `scripted` is the kit's own, and `same-origin` an option of fetch. */
const STAND_INS = setOf(
	"true false null undefined none include omit same-origin password bearer basic scripted unused placeholder redacted",
);
const PLACEHOLDER = /^([*.…]+|<.*>|\{\{.*|%\w+%|\$[a-z_]+)$/i;
const REFERENCE = /\$[{(]|^\$[A-Z][A-Z\d_]*$|^[A-Z][A-Z\d_]*_(KEY|TOKEN)$|^(~|\.\.?|\/[a-z]+)\/|^[A-Z]:\\|^\w+:\/\//;
const SENTENCE = /^[A-Z][a-z']*( \S+){2}|^![a-z]+ /;

function wordsOf(name: string): string[] {
	const words = name.match(/[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
	return words.map((word) => word.toLowerCase());
}

export const describesSecret = (name: string): boolean => DESCRIBES.has(wordsOf(name).at(-1) ?? "");

/** @param isTitle The words are a dialog's title, so more of them may follow, as in "API key for Acme". */
export function levelOf(name: string, isTitle = false): Level {
	const words = wordsOf(name);
	const isVariable = /^[A-Z\d_]+$/.test(name.replace(/.*\./, ""));
	const levels = words.map((word, at): Level => {
		const [before = "", after] = [words[at - 1], words[at + 1]];
		// PGPASSWORD is one word.
		const singular = /password$/.test(word) ? "password" : word.replace(/(?<!s|cred)s$/, "");
		const level = WORDS.find(([, names]) => names.has(singular))?.[0] ?? NONE;
		if (level === NONE || DENIES.has(before) || (isTitle ? DESCRIBES.has(after ?? "") : describesSecret(name)))
			return NONE;
		if (CONFIRMS.has(before)) return after === undefined || isTitle || isVariable ? SURE : LIKELY;
		// Most `tokens` are a model's.
		if (word === "tokens" || (after !== undefined && !isTitle)) return isVariable && level > MAYBE ? LIKELY : MAYBE;
		return isVariable && (before || level === LIKELY) && word !== "auth" ? SURE : level;
	});
	return Math.max(NONE, ...levels);
}

/** Whether a machine made it: `9fQ2x7Lm` or `sk-1234567890`, and not `ctrl+shift+1` or `utf8Decoder`. */
export function looksRandom(value: string): boolean {
	if (/\s/.test(value) || !/[a-z]/i.test(value)) return false;
	return (value.match(/[a-z\d]{8,}/gi) ?? []).some((run) => {
		const stretches = run.match(/\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
		const numbers = stretches.filter((stretch) => /\d/.test(stretch)).length;
		const isChoppy = stretches.length >= 4 && run.length / stretches.length < 3;
		if (/\d{6}|[a-z]{20}/.test(run)) return true;
		return run.length >= 16 ? isChoppy || numbers > 1 : isChoppy && numbers > 0;
	});
}

export function isSecret(level: Level, value: string): boolean {
	if (
		level === NONE ||
		value === "" ||
		STAND_INS.has(value.toLowerCase()) ||
		PLACEHOLDER.test(value) ||
		REFERENCE.test(value)
	)
		return false;
	// A label, such as "Your API key", or a program that Pi asks for the key.
	if (/ /.test(value) && (SENTENCE.test(value) || levelOf(value, true) > NONE)) return false;
	if (level === SURE) return true;
	return (
		looksRandom(value) || (level === LIKELY && value.length > 4 && /[^a-z._]/i.test(value) && /[a-z]/i.test(value))
	);
}
