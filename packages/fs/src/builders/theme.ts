import type { ThemeBg, ThemeColor } from "@earendil-works/pi-coding-agent";
import type { Static } from "typebox";
import { checkOptions } from "./check.ts";

type Token = ThemeColor | ThemeBg;

/** The colours that a theme must have. A test fails when Pi asks for another. */
const REQUIRED_TOKENS = [
	"accent border borderAccent borderMuted success error warning muted dim text thinkingText selectedBg",
	"userMessageBg userMessageText customMessageBg customMessageText customMessageLabel",
	"toolPendingBg toolSuccessBg toolErrorBg toolTitle toolOutput toolDiffAdded toolDiffRemoved toolDiffContext",
	"mdHeading mdLink mdLinkUrl mdCode mdCodeBlock mdCodeBlockBorder mdQuote mdQuoteBorder mdHr mdListBullet",
	"syntaxComment syntaxKeyword syntaxFunction syntaxVariable syntaxString syntaxNumber syntaxType syntaxOperator",
	"syntaxPunctuation thinkingOff thinkingMinimal thinkingLow thinkingMedium thinkingHigh thinkingXhigh bashMode",
].flatMap((line) => line.split(" "));

const OPTIONAL_TOKENS = ["scrollbarTrack", "scrollbarThumb", "searchMatchBg", "searchMatchText", "thinkingMax"];

const ColorsSchema = {
	type: "object",
	additionalProperties: { anyOf: [{ type: "string" }, { type: "integer", minimum: 0, maximum: 255 }] },
	description: "an object of colours, each a text or a palette index from 0 to 255",
} as const;

const ThemeSchema = {
	type: "object",
	required: ["name"],
	additionalProperties: false,
	properties: {
		name: { type: "string", pattern: "^[^/]+$", description: 'a text with no "/"' },
		appearance: { enum: ["dark", "light"], description: '"dark" or "light"' },
		vars: ColorsSchema,
		colors: ColorsSchema,
	},
} as const;

export interface ThemeOptions extends Omit<Static<typeof ThemeSchema>, "colors"> {
	/** A colour that is left out is the terminal's default. */
	colors?: Partial<Record<Token, string | number>>;
}

/** The text of a theme: `{ ".pi/themes/sea.json": theme({ name: "sea", colors: { accent: "#0077be" } }) }`. */
export function theme(options: ThemeOptions): string {
	checkOptions("theme", ThemeSchema, options);
	const given = Object.entries(options.colors ?? {});
	const tokens = [...REQUIRED_TOKENS, ...OPTIONAL_TOKENS];
	const unknown = given.find(([token]) => !tokens.includes(token));
	if (unknown) throw new TypeError(`A theme has no colour "${unknown[0]}".\nIts colours are ${tokens.join(", ")}.`);
	const colors = Object.fromEntries([...REQUIRED_TOKENS.map((token) => [token, ""]), ...given]);
	return `${JSON.stringify({ ...options, colors }, null, "\t")}\n`;
}
