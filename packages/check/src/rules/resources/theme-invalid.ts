import { join } from "node:path";
import type { ThemeResource } from "../../inspect/resources.ts";
import { findSyntaxError, lineInJson, looksLikeUtf16, readText } from "../../system/text.ts";
import { defineRule } from "../core/rule.ts";
import { type Explanation, NOT_UTF8 } from "./frontmatter.ts";

const MAX_REASON = 240;
/** Pi's loader accepts a theme of this name, but users can never select it. */
const RESERVED_NAME = "system";

function explain(root: string, { file, name, lostTo, reason, line }: ThemeResource): Explanation {
	const text = readText(join(root, file));
	if (name === RESERVED_NAME) {
		const cause = `the name "${name}" always means Pi's own theme, made from the terminal's colours`;
		return { cause, fix: "Give the theme another name.", line: lineInJson(text, ["name"]) };
	}
	if (lostTo) {
		const cause = `${lostTo.file} has the name "${lostTo.name}" too`;
		return { cause, fix: "Give each theme a name of its own.", line: lineInJson(text, ["name"]) };
	}
	if (looksLikeUtf16(text)) return NOT_UTF8;
	const syntax = findSyntaxError(text);
	if (syntax) {
		const fix = "Correct the JSON. It allows no comment or trailing comma.";
		return { cause: `it is not valid JSON (${syntax.reason})`, fix, line: syntax.line };
	}
	const cause = reason.length > MAX_REASON ? `${reason.slice(0, MAX_REASON)}…` : reason;
	const fix = "Start from a copy of Pi's dark.json, and give every colour a valid value.";
	return { cause, fix, line };
}

/**
 * Pi drops the theme: it is invalid JSON, lacks a required colour, has a bad value, is named `system`, or has the name
 * of another theme of the package.
 * Fix: start from a copy of Pi's `dark.json`.
 */
export const themeInvalid = defineRule({
	id: "theme-invalid",
	severity: "error",
	check: ({ root, resources }) =>
		resources.themes
			.filter(({ name }) => name === undefined || name === RESERVED_NAME)
			.map((theme) => {
				const { cause, ...rest } = explain(root, theme);
				return { message: `Pi drops this theme: ${cause.replace(/(?<![.…])$/, ".")}`, file: theme.file, ...rest };
			}),
});
