/** The function in what CommonJS interop has made of a default export, such as `{ default: { default: factory } }`. */
export function unwrapDefault(value: unknown, depth = 3): unknown {
	const inner = typeof value === "object" && depth > 0 ? unwrapDefault(Object(value).default, depth - 1) : undefined;
	return typeof inner === "function" ? inner : value;
}
