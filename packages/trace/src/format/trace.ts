/** What the page shows. */

export const KINDS = ["action", "event", "request", "ui", "process", "http", "file", "subagent", "fault"] as const;

export type Kind = (typeof KINDS)[number];

export type Tone = "good" | "warning" | "bad";

/** Lines that each begin with a space, `+`, `-`, or `\` for a remark. The starts count from 1, and are missing where they say nothing. */
export interface Hunk {
	readonly oldStart?: number;
	readonly newStart?: number;
	readonly lines: readonly string[];
}

/** A stretch of a terminal's row that has one style. The colours are CSS. */
export interface Span {
	readonly text: string;
	readonly color?: string;
	readonly background?: string;
	readonly styles?: readonly string[];
	/** Its width, where a font may draw it at another. */
	readonly cells?: number;
}

type Content =
	| { readonly text: string }
	| { readonly data: unknown }
	| { readonly diff: readonly Hunk[] }
	/** Its first line is the headline. */
	| { readonly notice: string; readonly tone: Tone }
	| { readonly source: readonly string[]; readonly firstLine: number; readonly markedLine: number }
	| { readonly meter: readonly { label: string; amount: number; tone?: Tone }[] }
	| { readonly parts: readonly Section[] };

/** One block of a step's details. */
export type Section = Content & {
	readonly title?: string;
	readonly note?: string;
	/** It is drawn when it is opened, or when a search finds something in it. */
	readonly isFolded?: boolean;
	/** It repeats earlier steps, as a whole conversation does. So it is folded, and isn't searched. */
	readonly isRepeated?: boolean;
};

export interface Screen {
	readonly columns: number;
	/** In rows. `rows` lacks those at the end that are empty. */
	readonly height: number;
	readonly isLight: boolean;
	readonly rows: readonly (readonly Span[])[];
}

export interface Step {
	readonly kind: Kind;
	readonly label: string;
	readonly summary: string;
	/** A word or two at the end of the row. */
	readonly badge?: string;
	readonly tone?: Tone;
	/** The steps that follow with a greater depth are inside this one. */
	readonly depth: number;
	/** Left out of the timeline until the reader asks for it. */
	readonly isRoutine?: boolean;
	readonly sections: readonly Section[];
	readonly screen?: Screen;
}

export interface Trace {
	readonly title: string;
	readonly subtitle: string;
	/** What a command said in the end. With one, the steps of the kind `fault` are its findings. */
	readonly verdict?: string;
	readonly steps: readonly Step[];
	/** The index of the step that is selected at first. */
	readonly opensAt: number;
}
