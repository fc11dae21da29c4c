import { isPlainObject } from "./snapshot.ts";

export const MASK = "***";

/** The name of a header, query parameter or field that holds a credential. `max_tokens` and `keywords` aren't. */
const SECRET_NAME =
	/(key|token|secret|passw(or)?d|credentials?|authorization|cookie|signature|verifier|(^|[-_])(auth|sig|jwt))$/i;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

function maskText(text: string): string {
	return text
		.replace(/(\/\/)[^\s/?#@"]+@/g, `$1${MASK}@`)
		.replace(/\b(Bearer|Basic) (?=[\w.~+/=-]*[\d_.=-]\w|[\w+/]{16})[\w.~+/=-]+/g, `$1 ${MASK}`)
		.replace(/(?<![\w.-])([\w.-]+)=(?![=>])(?:"[^"\n]*"|'[^'\n]*'|[^\s&#"']+)/g, (all, name) =>
			isSecretName(name) ? `${name}=${MASK}` : all,
		)
		.replace(/(?<!\w-?)(authorization|\w+(?:-\w+)+): ?(?![ "'])[^\n"'\\]+/gi, (all, name) =>
			isSecretName(name) ? `${name}: ${MASK}` : all,
		)
		.replace(/(?<![\w-])([\w-]+)('?: )(["'])(?:(?!\3)[^\\\n]|\\.)*\3/g, (all, name, colon, quote) =>
			// By itself, `key` in code is more often a shortcut's or a widget's.
			name !== "key" && isSecretName(name) ? `${name}${colon}${quote}${MASK}${quote}` : all,
		)
		.replace(/"([\w.-]+)"(\s*:\s*)"(?:[^"\\]|\\.)*"/g, (all, name, colon) =>
			isSecretName(name) ? `"${name}"${colon}"${MASK}"` : all,
		);
}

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
