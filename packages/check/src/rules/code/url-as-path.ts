import { defineRule } from "../core/rule.ts";

/**
 * The code takes a file URL's `.pathname` for a path. That has `%20` for each space, and on Windows begins with `/C:`.
 * Fix: call `fileURLToPath(url)` from `node:url`.
 */
export const urlAsPath = defineRule({
	id: "url-as-path",
	severity: "warning",
	check: ({ modules }) =>
		modules.flatMap(({ file, patterns }) =>
			(patterns?.urlsAsPaths ?? []).map((line) => ({
				message: "It takes a file URL's pathname for a path. That fails on Windows, and in a folder with a space.",
				fix: "Use fileURLToPath(url) from node:url.",
				file,
				line,
			})),
		),
});
