import { isDeepStrictEqual } from "node:util";
import type { Storage } from "@pi-testkit/fs";
import type { Scenario } from "../scenario.ts";
import { mapData } from "./normalise.ts";
import type { Data, Transcript } from "./types.ts";

/** The kit needs no key and creates neither file, which makes it start faster. */
const STORES = new Set([".pi/agent/auth.json", ".pi/agent/models-store.json"]);

/** Pi's terminal notes in them which release notes it has shown. */
const SETTINGS = ".pi/agent/settings.json";

/** The counts that include the system prompt, and with it the project's path. */
const PROMPT_TOKENS = new Set(["input", "cacheRead", "cacheWrite", "totalTokens", "tokensBefore"]);

/** Leaves out what is known to differ. docs/compatibility.md gives each with its reason. */
function comparable(transcript: Transcript, { actions, mode }: Scenario, samePaths: boolean): Transcript {
	const files = Object.entries(transcript.files).filter(
		([path]) => !STORES.has(path) && !(mode === "tui" && path === SETTINGS),
	);
	// A terminal gets no requests. `missingFromScreen` compares what it shows.
	const unsent = mode === "tui" && { ui: [], screen: undefined, shown: undefined };
	// The command's scripted model loses its prompt cache in a restart.
	const sameCounts = samePaths && actions.every((action) => action.do !== "restart");
	return mapData({ ...transcript, ...unsent, files: Object.fromEntries(files) }, (value, key) => {
		if (!sameCounts && PROMPT_TOKENS.has(key) && typeof value === "number") return "<tokens>";
		// How far a stream has run ahead of its handlers is a matter of timing. Its deltas are compared.
		return hasMembers(value) && value.stopReason === "pending" ? { ...value, content: "<so far>" } : value;
	}) as Transcript;
}

export interface Difference {
	/** Such as `events.3.reason`. */
	path: string;
	real: unknown;
	kit: unknown;
}

const hasMembers = (value: unknown): value is Data => typeof value === "object" && value !== null;

function differences(real: unknown, kit: unknown, path: string[]): Difference[] {
	if (isDeepStrictEqual(real, kit)) return [];
	const isSameKind =
		hasMembers(real) && hasMembers(kit) && Array.isArray(real) === Array.isArray(kit) && real.type === kit.type;
	if (!isSameKind) return [{ path: path.join("."), real, kit }];
	return Object.keys({ ...real, ...kit }).flatMap((key) => differences(real[key], kit[key], [...path, key]));
}

/** Each place where the kit's transcript of a scenario is not the command's. */
export function compare(
	real: Transcript,
	kit: Transcript,
	scenario: Scenario,
	storage: Storage,
	terminal = false,
): Difference[] {
	// A path in memory has another length, and a terminal counts tokens as if paths had none.
	const samePaths = storage === "disk" && !terminal;
	return differences(comparable(real, scenario, samePaths), comparable(kit, scenario, samePaths), []);
}

/** The kit's statuses and lines of widgets that the command's terminal doesn't show. */
export function missingFromScreen({ shown }: Transcript, { screen }: Transcript): unknown[] {
	const lines = [...Object.values(screen.status), ...Object.values(screen.widgets).flat()];
	return shown === undefined ? [] : lines.filter((line) => !shown.includes(String(line).trim()));
}
