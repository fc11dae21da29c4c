import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { unescape as decode } from "node:querystring";
import { tokensOf } from "../../source/markdown.ts";
import { firstOfEach } from "../../system/lists.ts";
import { lineAt, readText } from "../../system/text.ts";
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

function mentionsIn(markdown: string): Mention[] {
	const mentions: Mention[] = [];
	for (const token of tokensOf(markdown)) {
		if (token.type === "link" || token.type === "image") {
			mentions.push({ text: token.href, path: decode(token.href.replace(/[#?].*/, "")), form: "link" });
		}
		if (token.type !== "codespan" && token.type !== "code") continue;
		for (const text of String(token.text).split(/[\s"'`()=,;]+/)) {
			if (/\.\w+$/.test(text))
				mentions.push({
					text,
					path: text.replace(/^\{baseDir\}/, "."),
					form: token.type === "code" ? "block" : "code",
				});
		}
	}
	return mentions.filter(({ path }) => RELATIVE_PATH.test(path));
}

/** The file that `path` names where letter case is ignored, as on macOS and Windows, with its true spelling. */
function spellingOnDisk(folder: string, path: string): string | undefined {
	const spelt: string[] = [];
	try {
		for (const part of path.split("/")) {
			const names = readdirSync(join(folder, ...spelt));
			const name = names.includes(part) ? part : names.find((one) => one.toLowerCase() === part.toLowerCase());
			if (!name) return undefined;
			spelt.push(name);
		}
		return spelt.join("/");
	} catch {
		// The path leads through a file.
		return undefined;
	}
}

/** Any word counts here, even in plain text, because one that matches a file of the skill is surely meant for it. */
function findMiscased(folder: string, body: string): { text: string; path: string; actual: string }[] {
	const words = new Set(body.match(/[\p{L}\p{N}_./-]+/gu)?.map((word) => word.replace(/(?<!\.)\.+$/, "")));
	return [...words].flatMap((text) => {
		const path = text.replace(/^\.\//, "");
		const actual = /\.\w+$/.test(path) && spellingOnDisk(folder, path);
		return actual && actual !== path && actual !== "SKILL.md" ? { text, path, actual } : [];
	});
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
	const lineOf = (written: string): number =>
		lineAt(text, text.length - body.length + Math.max(body.indexOf(written), 0));
	const miscased = findMiscased(join(subject.root, posix.dirname(file)), body);
	const missing = firstOfEach(mentionsIn(body), ({ form, text }) => `${form} ${text}`)
		.filter((mention) => !isShipped(mention.path) && isMeantToBeShipped(mention))
		.filter((mention) => miscased.every(({ path }) => fromRoot(path) !== fromRoot(mention.path)));
	const ofCase = firstOfEach(miscased, ({ path }) => path).map(({ text: written, path, actual }) => ({
		message: `The skill sends the model to ${path}, but the file is named ${actual}. On Linux it is not found.`,
		fix: `Write ${actual}.`,
		file,
		line: lineOf(written),
	}));
	const ofAbsence = firstOfEach(missing, ({ path }) => fromRoot(path)).map(({ text: written, path }) => ({
		message: `The skill sends the model to ${path}, which ${subject.manifest ? "is not in the published package" : "does not exist"}.`,
		fix: fixForUnpublished(subject, fromRoot(path)),
		file,
		line: lineOf(written),
	}));
	return [...ofCase, ...ofAbsence];
}

/**
 * SKILL.md sends the model to a file that isn't published. Links and images count. A path in code counts when it is
 * plainly the skill's own, such as `references/api.md`. A name in another letter case, such as `FORMS.md` for
 * `forms.md`, counts in plain text too.
 * Fix: publish the file, or correct the path. It counts from the skill's folder.
 */
export const skillReferenceMissing = defineRule({
	id: "skill-reference-missing",
	severity: "warning",
	check: (subject) =>
		subject.resources.skills.flatMap(({ name, file }) => (name === undefined ? [] : checkSkill(subject, file))),
});
