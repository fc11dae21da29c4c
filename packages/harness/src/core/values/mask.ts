import { isPlainObject } from "./snapshot.ts";

export const MASK = "***";

/** The name of a header, variable or field that holds a credential. `max_tokens` and `keywords` aren't. */
const NAME = String.raw`(?<![\w.-])[\w.-]*(?:key|token|secret|passw(?:or)?d|credentials?|authorization|cookie|signature|verifier|(?<![a-z\d])(?:auth|sig|jwt))`;
const SECRET_NAME = new RegExp(`${NAME}$`, "i");

/** Each matches a secret, after a first group that says that it is one. */
const SECRETS = [
	// The user and password of a URL.
	/(\/\/)[^\s/?#@"]+(?=@)/g,
	/\b((?:Bearer|Basic) )(?=[\w.~+/=-]*[\d_.=-]\w|[\w+/]{16})[\w.~+/=-]+/g,
	// A quoted value: in JSON, which may itself be in a string, in code, or in a shell's line.
	// A bare `key:` is more often that of a shortcut or a widget.
	new RegExp(String.raw`((?!key:)${NAME}(?:\\*["']?\s*:\s*|=)(\\*["'])).*?(?=(?<!\\)\2|$)`, "gim"),
	// In a query, a form or the environment.
	new RegExp(String.raw`(${NAME}=)(?![=>])[^\s&#"'\\]+`, "gi"),
	// A header's line, as curl takes it.
	new RegExp(String.raw`((?<![\w.-])(?=authorization|cookie|\w+-\w)${NAME}: ?)[^\s"'\\][^\n"'\\]*`, "gi"),
];

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

const maskText = (text: string): string => SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${MASK}`), text);

/**
 * A copy for printing, without keys and authorisation headers. It takes a URL, a body in JSON or form encoding, a
 * command line, a message that quotes one, or arrays and objects of those, such as headers or a whole call.
 */
export function maskSecrets<Value>(value: Value): Value {
	if (typeof value === "string") return maskText(value) as Value;
	if (Array.isArray(value)) return value.map(maskSecrets) as Value;
	if (!isPlainObject(value)) return value;
	const fields = Object.entries(value).map(([name, field]) => [
		name,
		typeof field === "string" && isSecretName(name) ? MASK : maskSecrets(field),
	]);
	return Object.fromEntries(fields);
}
