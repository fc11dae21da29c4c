/** The secrets that their own form gives away, such as a GitHub token. */
import { createRequire } from "node:module";
import { runOutsideScope, withoutWarnings } from "@pi-testkit/fs/internal";
import type * as Secretlint from "@secretlint/secretlint-rule-preset-recommend";

/** Where a secret is in a text. */
export type Span = readonly [start: number, end: number];

/** These report a whole URL, and `text.ts` finds the password in it. */
const LEFT_OUT_RULES = /basicauth|connection-string/;
/** These report a range that begins at the name, and not at the value. */
const LEFT_OUT_MESSAGES = ["AWSSecretAccessKey", "AWSAccountID"];

/** What secretlint lacks: a JWT, the keys of Google and of OpenAI's imitators, and a Telegram bot's token. */
const MORE_FORMATS =
	/\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]+|\bAIza[\w-]{35}|(?<![\w-])sk-(?:[a-z\d]{2,8}-){0,2}(?=[\w-]{0,40}\d)\w{20}[\w-]*|(?<!\d)\d{8,10}:AA[\w-]{33}/g;

let found: Span[] = [];

// secretlint's own runner is asynchronous, and a fault's message can't wait. Its rules for text are not.
const context = {
	createTranslator: () => (id: string) => id,
	report({ message, range }: { message: string; range: Span }): void {
		if (!LEFT_OUT_MESSAGES.includes(message)) found.push(range);
	},
};

type Scanner = ReturnType<(typeof Secretlint.rules)[number]["create"]>;
let scanners: Scanner[] | undefined;

/** A test that passes masks nothing, so the rules wait until they are needed. They call a deprecated function as they load. */
function loadScanners(): Scanner[] {
	const { rules }: typeof Secretlint = withoutWarnings(() =>
		createRequire(import.meta.url)("@secretlint/secretlint-rule-preset-recommend"),
	);
	return rules
		.filter(({ meta }) => meta.type === "scanner" && !LEFT_OUT_RULES.test(meta.id))
		.map((rule) => rule.create(context as never, { enableIDScanRule: true }));
}

export function findFormats(content: string): Span[] {
	if (!/\S{20}/.test(content)) return [];
	scanners ??= runOutsideScope(loadScanners);
	found = [...content.matchAll(MORE_FORMATS)].map(({ index, 0: token }) => [index, index + token.length]);
	for (const scanner of scanners) void scanner.file?.({ content, filePath: "text", ext: "" } as never);
	return found;
}
