import { show } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";

const CSI = "\x1b[";
const MODIFIER_BITS: Record<string, number> = { shift: 1, alt: 2, ctrl: 4, super: 8 };

const CHARACTERS = new Map(
	Object.entries({ escape: "\x1b", esc: "\x1b", enter: "\r", return: "\r", tab: "\t", space: " ", backspace: "\x7f" }),
);

/** What xterm sends for the keys that aren't characters. */
const SEQUENCES = new Map(
	Object.entries({
		...{ up: "[A", down: "[B", right: "[C", left: "[D", clear: "[E", end: "[F", home: "[H" },
		...{ insert: "[2~", delete: "[3~", pageup: "[5~", pagedown: "[6~" },
		...{ f1: "OP", f2: "OQ", f3: "OR", f4: "OS", f5: "[15~", f6: "[17~", f7: "[18~", f8: "[19~" },
		...{ f9: "[20~", f10: "[21~", f11: "[23~", f12: "[24~" },
	}),
);

const graphemes = new Intl.Segmenter();

function encode(name: string): string | undefined {
	const [, prefix = "", key = ""] = /^((?:\w+\+)*)(.+)$/.exec(name.toLowerCase()) ?? [];
	const bits = prefix.split("+").reduce((sum, modifier) => sum + (MODIFIER_BITS[modifier] ?? 0), 0);
	const sequence = SEQUENCES.get(key);
	if (sequence) return bits ? `${CSI}${sequence.slice(1, -1) || 1};${bits + 1}${sequence.at(-1)}` : `\x1b${sequence}`;
	const character = CHARACTERS.get(key) ?? key;
	if (!bits) return character;
	// Extensions compare input with these classic codes too. Those of h, i, j and m are other keys' as well.
	if (prefix === "ctrl+" && /^[a-gk-ln-z]$/.test(key)) return String.fromCharCode(key.charCodeAt(0) & 0x1f);
	if (prefix === "shift+" && /^[a-z]$/.test(key)) return key.toUpperCase();
	if (prefix === "shift+" && key === "tab") return `${CSI}Z`;
	return `${CSI}${character.codePointAt(0)};${bits + 1}u`;
}

/** What a terminal sends for each character of `text`. */
export function inputOfText(text: string): string[] {
	if (typeof text !== "string") throw new TypeError(`type() takes a string, not ${show(text)}.`);
	return Array.from(graphemes.segment(text), ({ segment }) => (segment.endsWith("\n") ? "\r" : segment));
}

/** What a terminal sends for a key. Pi itself says whether that is the key. */
export function inputOfKey({ tui }: Host, name: string): string {
	if (typeof name === "string") {
		const [only, ...more] = inputOfText(name);
		if (only && more.length === 0) return only;
		const input = encode(name);
		if (input && tui.matchesKey(input, name as Parameters<typeof tui.matchesKey>[1])) return input;
	}
	throw new TypeError(
		`Pi has no key ${show(name)}.\n` +
			'Give each key as an argument of its own, as in press("down", "ctrl+o", "enter"). For text, use type().',
	);
}
