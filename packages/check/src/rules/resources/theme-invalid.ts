import { join } from "node:path";
import { findSyntaxError, readText } from "../../system/text.ts";
import type { Rule } from "../rule.ts";
import { isNotUtf8, NOT_UTF8 } from "./frontmatter.ts";

const MAX_REASON = 240;

/** Pi's complaint names the file, and may list fifty colours on a line each. */
function shorten(complaint: string, path: string): string {
	const reason = complaint
		.replace(/^(Invalid|Failed to parse) theme.*?:\s/s, (start) => (start.includes(path) ? "" : start))
		.replace(/\n\nPlease add[\s\S]*?(?=\n\n|$)/, "")
		.replace(/:\n\s*- /g, ": ")
		.replace(/\n\s*- /g, ", ")
		.replace(/\s+/g, " ")
		.trim();
	return reason.length > MAX_REASON ? `${reason.slice(0, MAX_REASON)}…` : reason;
}

export const themeInvalid: Rule = {
	severity: "error",
	check: ({ root, resources }) =>
		resources.themes
			.filter(({ name }) => name === undefined)
			.map(({ file, lostTo, complaints }) => {
				const dropped = (cause: string, fix: string, line?: number) => ({
					message: `Pi drops this theme: ${cause}`,
					fix,
					file,
					line,
				});
				if (lostTo)
					return dropped(`${lostTo.file} has the name "${lostTo.name}" too.`, "Give each theme a name of its own.");
				if (isNotUtf8(root, file)) return dropped(`${NOT_UTF8.cause}.`, NOT_UTF8.fix);
				const syntax = findSyntaxError(readText(join(root, file)));
				if (syntax)
					return dropped(
						`it is not valid JSON (${syntax.reason}).`,
						"Correct the JSON. It allows no comment or trailing comma.",
						syntax.line,
					);
				return dropped(
					shorten(complaints.join(" "), join(root, file)),
					"Start from a copy of Pi's dark.json, and give every colour a valid value.",
				);
			}),
};
