/** JSON data as it would be written in JavaScript, whole and on one line. */
export function printValue(value: unknown): string {
	if (Array.isArray(value)) return `[${value.map(printValue).join(", ")}]`;
	if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
	const printKey = (key: string): string => (/^[A-Za-z$][\w$]*$/.test(key) ? key : JSON.stringify(key));
	const members = Object.entries(value).map(([key, part]) => `${printKey(key)}: ${printValue(part)}`);
	return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}
