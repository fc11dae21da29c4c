import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { unescape as decode } from "node:querystring";
import { lexer, type Token, walkTokens } from "marked";
import { lineAt, readText } from "../../system/text.ts";
import { firstOfEach } from "../core/imports.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { entryAtOrigin, fixForUnpublished } from "../core/unpublished.ts";

interface Mention {
	/** As written. */
	readonly text: string;
	readonly path: string;
	/** `code` may as well name a file of the user's project. `block` is often an example. */
	readonly form: "link" | "code" | "block";
}

/** Not a URL, an anchor, an absolute path or a placeholder; and with a folder or an extension, as `url` has not. */
const RELATIVE_PATH = /^(?![\w+.-]+:|[/~#]|www\.)(?!.*(?:[<>{}$*[\]|]|\.{3}|…|path\/to\/)).*[./]./;

function tokensOf(markdown: string): Token[] {
	try {
		return lexer(markdown);
	} catch {
		// It is nested deeper than the parser's stack. Pi doesn't parse it, so that is no fault.
		return [];
	}
}

function mentionsIn(markdown: string): Mention[] {
	const mentions: Mention[] = [];
	function visit(token: Token): void {
		if (token.type === "link" || token.type === "image") {
			mentions.push({ text: token.href, path: decode(token.href.replace(/[#?].*/, "")), form: "link" });
		}
		if (token.type !== "codespan" && token.type !== "code") return;
		for (const text of String(token.text).split(/[\s"'`()=,;]+/)) {
			if (/\.\w+$/.test(text))
				mentions.push({
					text,
					path: text.replace(/^\{baseDir\}/, "."),
					form: token.type === "code" ? "block" : "code",
				});
		}
	}
	// One block at a time, because walkTokens copies its list of results for each token.
	for (const block of tokensOf(markdown)) walkTokens([block], visit);
	return mentions.filter(({ path }) => RELATIVE_PATH.test(path));
}

function checkSkill(subject: Subject, file: string): Problem[] {
	const text = readText(join(subject.root, file));
	const fromRoot = (path: string): string => posix.join(posix.dirname(file), path);
	const isShipped = (path: string): boolean =>
		existsSync(join(subject.root, fromRoot(path))) && !(subject.manifest && fromRoot(path).startsWith("../"));

	function isMeantToBeShipped({ text: written, path, form }: Mention): boolean {
		if (form === "link" || written.startsWith("{baseDir}")) return true;
		const folder = /^(?:\.\/)?(references|scripts|assets)\//.exec(path)?.[1];
		if (entryAtOrigin(subject, fromRoot(path)) && (folder || posix.dirname(file) !== ".")) return true;
		return form === "code" && folder !== undefined && (folder === "references" || isShipped(folder));
	}

	const body = text.replace(/^---[\s\S]*?\n---/, "");
	const missing = firstOfEach(mentionsIn(body), ({ form, text }) => `${form} ${text}`).filter(
		(mention) => !isShipped(mention.path) && isMeantToBeShipped(mention),
	);
	return firstOfEach(missing, ({ path }) => fromRoot(path)).map(({ text: written, path }) => ({
		message: `The skill sends the model to ${path}, which ${subject.manifest ? "is not in the published package" : "does not exist"}.`,
		fix: fixForUnpublished(subject, fromRoot(path)),
		file,
		line: lineAt(text, text.length - body.length + Math.max(body.indexOf(written), 0)),
	}));
}

/**
 * SKILL.md sends the model to a file that isn't published. Links and images count. A path in code counts when it is
 * plainly the skill's own, such as `references/api.md`.
 * Fix: publish the file, or correct the path. It counts from the skill's folder.
 */
export const skillReferenceMissing = defineRule({
	id: "skill-reference-missing",
	severity: "warning",
	check: (subject) =>
		subject.resources.skills.flatMap(({ name, file }) => (name === undefined ? [] : checkSkill(subject, file))),
});
