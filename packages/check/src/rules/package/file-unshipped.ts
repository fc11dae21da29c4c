import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Finding } from "@pi-testkit/explore";
import { defineRule } from "../core/rule.ts";
import { entryAtOrigin, fixForUnpublished, shipmentOf } from "../core/unpublished.ts";

/** Code looks for these to tell an author's checkout from an install, or to find the author's own settings. */
const OF_A_CHECKOUT = /(^|\/)(\.|node_modules(\/|$))|^src\/?$|\.local\./;

/**
 * The code builds the path of a file beside it, such as a table, template or script. You have that file, and your users
 * don't get it. It is an error if a run saw the package fail on that.
 * Fix: add the file to `files` in package.json.
 */
export const fileUnshipped = defineRule({
	id: "file-unshipped",
	severity: "warning",
	check: (subject) =>
		subject.modules.flatMap(({ file, patterns }) =>
			(patterns?.ownPaths ?? []).flatMap(({ path: fromModule, line }) => {
				const path = posix.join(posix.dirname(file), fromModule);
				const staged = join(subject.root, path);
				if (OF_A_CHECKOUT.test(path) || existsSync(staged) || !entryAtOrigin(subject, path)) return [];
				const explains = ({ evidence }: Finding): boolean => evidence?.text?.includes(staged) ?? false;
				return {
					message: `It uses ${path}, which is not in ${shipmentOf(subject)}.`,
					fix: fixForUnpublished(subject, path),
					severity: subject.observed.some(explains) ? "error" : undefined,
					file,
					line,
					explains,
				} as const;
			}),
		),
});
