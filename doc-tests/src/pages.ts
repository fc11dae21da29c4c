import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked, type Token } from "marked";

export const ROOT: string = join(import.meta.dirname, "../..");

/** The README and the pages of the manual, from the repository's root. */
export const PAGES: string[] = ["README.md", ...globSync("docs/*.md", { cwd: ROOT }).sort()];

/** The skill that the kit gives to coding agents. Its samples are run like those of the pages. */
export const SKILL = "packages/pi-testkit/skills/pi-testkit/SKILL.md";

/** Every token of a Markdown file, nested ones too. */
export function tokensOf(page: string): Token[] {
	const tokens: Token[] = [];
	marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => void tokens.push(token));
	return tokens;
}
