import { isPlainObject } from "./snapshot.ts";

const MASK = "***";

/** The name of a header, query parameter or field that holds a credential. `max_tokens` and `keywords` aren't. */
const SECRET_NAME =
	/(key|token|secret|passw(or)?d|credentials?|authorization|cookie|signature|verifier|(^|[-_])(auth|sig|jwt))$/i;

const isSecret = (name: string): boolean => SECRET_NAME.test(name);

function maskText(text: string): string {
	return text
		.replace(/(\/\/)[^\s/?#@"]+@/g, `$1${MASK}@`)
		.replace(/\b(Bearer|Basic) (?=[\w.~+/=-]*[\d_.=-]\w|[\w+/]{16})[\w.~+/=-]+/g, `$1 ${MASK}`)
		.replace(/(?<=^|[?&])([\w.-]+)=[^\s&#"']+/g, (all, name) => (isSecret(name) ? `${name}=${MASK}` : all))
		.replace(/"([\w.-]+)"(\s*:\s*)"(?:[^"\\]|\\.)*"/g, (all, name, colon) =>
			isSecret(name) ? `"${name}"${colon}"${MASK}"` : all,
		);
}

/**
 * A copy for printing, without keys and authorisation headers. It takes a URL, a body in JSON or form encoding, a
 * message that quotes one, or arrays and objects of those, such as headers or a whole call.
 */
export function maskSecrets<Value>(value: Value): Value {
	if (typeof value === "string") return maskText(value) as Value;
	if (Array.isArray(value)) return value.map(maskSecrets) as Value;
	if (!isPlainObject(value)) return value;
	const fields = Object.entries(value).map(([name, field]) => [
		name,
		typeof field === "string" && isSecret(name) ? MASK : maskSecrets(field),
	]);
	return Object.fromEntries(fields);
}
