import { show } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";
import type { Keyboard } from "./types.ts";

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

/** What the Kitty protocol has in place of xterm's codes. */
const KITTY_SEQUENCES = new Map(Object.entries({ f1: "[P", f2: "[Q", f3: "[13~", f4: "[S" }));

/** Under the Kitty protocol these alone keep their classic codes, and have no release, so that a shell stays usable. */
const CLASSIC = ["\r", "\t", "\x7f"];

const RELEASE = ":3";

interface Chord {
	/** Such as `ctrl+alt+`. */
	prefix: string;
	key: string;
	bits: number;
}

function parse(name: string): Chord {
	const [, prefix = "", key = ""] = /^((?:\w+\+)*)(.+)$/.exec(name.toLowerCase()) ?? [];
	return { prefix, key, bits: prefix.split("+").reduce((sum, modifier) => sum + (MODIFIER_BITS[modifier] ?? 0), 0) };
}

/** The form that names a key and its modifiers in full. */
function spellOut({ key, bits }: Chord, sequence: string | undefined, event = ""): string {
	const modifiers = bits || event ? `;${bits + 1}${event}` : "";
	if (!sequence) return `${CSI}${(CHARACTERS.get(key) ?? key).codePointAt(0)}${modifiers}u`;
	return modifiers ? `${CSI}${sequence.slice(1, -1) || 1}${modifiers}${sequence.at(-1)}` : `\x1b${sequence}`;
}

function encodeLegacy(chord: Chord): string {
	const { prefix, key, bits } = chord;
	const sequence = SEQUENCES.get(key);
	if (!bits && !sequence) return CHARACTERS.get(key) ?? key;
	// Extensions compare input with these classic codes too. Those of h, i, j and m are other keys' as well.
	if (prefix === "ctrl+" && /^[a-gk-ln-z]$/.test(key)) return String.fromCharCode(key.charCodeAt(0) & 0x1f);
	if (prefix === "shift+" && /^[a-z]$/.test(key)) return key.toUpperCase();
	if (prefix === "shift+" && key === "tab") return `${CSI}Z`;
	return spellOut(chord, sequence);
}

/** The press and the release, with the flags that Pi asks for: unambiguous codes, event types and alternate keys. */
function encodeKitty(chord: Chord): string[] {
	const { prefix, key, bits } = chord;
	const sequence = KITTY_SEQUENCES.get(key) ?? SEQUENCES.get(key);
	const legacy = encodeLegacy(chord);
	if (!bits && CLASSIC.includes(legacy)) return [legacy];
	// A key that makes text is sent as that text.
	const isText = (!bits || prefix === "shift+") && !legacy.startsWith("\x1b");
	return [isText ? legacy : spellOut(chord, sequence), spellOut(chord, sequence, RELEASE)];
}

function inputOfCharacter(character: string, keyboard: Keyboard): string[] {
	// Other characters come from an input method or a paste, and not from one key.
	if (keyboard === "legacy" || !/^[ -~]$/.test(character)) return [character];
	return encodeKitty(parse(/[A-Z]/.test(character) ? `shift+${character}` : character));
}

const charactersOf = (text: string): string[] =>
	Array.from(graphemes.segment(text), ({ segment }) => (segment.endsWith("\n") ? "\r" : segment));

/** What a terminal sends for each character of `text`. */
export function inputOfText(text: string, keyboard: Keyboard = "legacy"): string[] {
	if (typeof text !== "string") throw new TypeError(`type() takes a string, not ${show(text)}.`);
	return charactersOf(text).flatMap((character) => inputOfCharacter(character, keyboard));
}

/** Whether Pi takes what a terminal sends for this name to be that key. */
export function isKey({ tui }: Host, name: string): boolean {
	return tui.matchesKey(encodeLegacy(parse(name)), name as Parameters<typeof tui.matchesKey>[1]);
}

/** What a terminal sends as a key goes down and comes up. */
export function inputOfPress(host: Host, name: string, keyboard: Keyboard): string[] {
	const legacy = inputOfKey(host, name);
	if (keyboard === "legacy") return [legacy];
	return charactersOf(name).length === 1 ? inputOfText(name, keyboard) : encodeKitty(parse(name));
}

/** What xterm sends for a key. */
export function inputOfKey(host: Host, name: string): string {
	if (typeof name === "string") {
		const [only, ...more] = charactersOf(name);
		if (only && more.length === 0) return only;
		if (isKey(host, name)) return encodeLegacy(parse(name));
	}
	throw new TypeError(
		`Pi has no key ${show(name)}.\n` +
			'Give each key as an argument of its own, as in press("down", "ctrl+o", "enter"). For text, use type().',
	);
}
