import { defineRule } from "../core/rule.ts";

/**
 * A provider's `apiKey` is the bare name of a variable. Early versions of Pi looked such a name up. Pi now sends the name
 * itself as the key, and the server refuses every request.
 * Fix: write `"$NAME"`.
 */
export const keyLiteral = defineRule({
	id: "key-literal",
	severity: "warning",
	check: ({ modules }) =>
		modules.some(({ patterns }) => patterns?.registersProvider)
			? modules.flatMap(({ file, patterns }) =>
					(patterns?.namesAsKeys ?? []).map((line) => ({
						message: "This apiKey looks like the name of a variable, and Pi sends that name as the key.",
						fix: 'Put a $ before the name, as in apiKey: "$ACME_API_KEY".',
						file,
						line,
					})),
				)
			: [],
});
