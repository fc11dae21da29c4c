import { lexer, type Token, walkTokens } from "marked";

/** All tokens, inner ones too, in the order of the text. */
export function tokensOf(markdown: string): Token[] {
	const tokens: Token[] = [];
	try {
		// One block at a time, because walkTokens copies its list of results for each token.
		for (const block of lexer(markdown)) walkTokens([block], (token) => void tokens.push(token));
	} catch {
		// It is nested deeper than the parser's stack. Pi doesn't parse it, so that is no fault.
	}
	return tokens;
}

/** The text of each span and block of code. */
export function codeIn(markdown: string): string[] {
	return tokensOf(markdown).flatMap((token) => (token.type === "codespan" || token.type === "code" ? token.text : []));
}
