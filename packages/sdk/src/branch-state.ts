/** State that follows the session's branch. */
import { isDeepStrictEqual } from "node:util";
import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Static, TSchema } from "typebox";
import { Value } from "typebox/value";

export interface BranchStateOptions<Schema extends TSchema, Initial> {
	/** The `customType` of the session's entries. Users' sessions keep it, so never change it. */
	name: string;
	schema: Schema;
	/** The state before anything is saved. Without it, that is `undefined`. */
	initial?: Initial;
	/** Gets an entry's data that doesn't fit the schema, as an older version wrote it. `undefined` skips the entry. */
	migrate?(data: unknown): Static<Schema> | undefined;
	/** With `"session"`, the latest entry of any branch counts: for a choice that `/tree` must not take back. */
	follows?: "branch" | "session";
	/** Runs when a session starts, after a move in the tree, and after `set`: the place to draw a status or widget. */
	onChange?(state: Static<Schema> | Extract<Initial, undefined>, ctx: ExtensionContext): void;
}

export interface BranchState<Data, Unset = never> {
	/** A copy of the state. Changing it saves nothing. */
	get(ctx: ExtensionContext): Data | Unset;
	/** Saves a copy of the state as a new entry, unless the latest entry says the same. */
	set(ctx: ExtensionContext, state: Data): void;
	/** A copy of each state that was saved, the oldest first. A log can thus save one item at a time. */
	history(ctx: ExtensionContext): Data[];
}

/** Keeps nothing in memory. Each read asks the session, so no reload, fork or move in the tree can be missed. */
export function createBranchState<Schema extends TSchema, Initial extends Static<Schema> | undefined = undefined>(
	pi: ExtensionAPI,
	options: BranchStateOptions<Schema, Initial>,
): BranchState<Static<Schema>, Extract<Initial, undefined>> {
	const { name, schema, initial, migrate, follows = "branch", onChange } = options;

	function stateIn(entry: SessionEntry): Static<Schema> | undefined {
		if (entry.type !== "custom" || entry.customType !== name) return undefined;
		const data = structuredClone(entry.data);
		if (Value.Check(schema, data)) return data;
		const migrated = migrate?.(data);
		return Value.Check(schema, migrated) ? migrated : undefined;
	}

	function entries({ sessionManager }: ExtensionContext): SessionEntry[] {
		return follows === "branch" ? sessionManager.getBranch() : sessionManager.getEntries();
	}

	function latest(ctx: ExtensionContext): Static<Schema> | undefined {
		for (const entry of entries(ctx).toReversed()) {
			const state = stateIn(entry);
			if (state !== undefined) return state;
		}
		return undefined;
	}

	function get(ctx: ExtensionContext): Static<Schema> | Extract<Initial, undefined> {
		const saved = latest(ctx);
		return saved === undefined ? (structuredClone(initial) as Extract<Initial, undefined>) : saved;
	}

	function set(ctx: ExtensionContext, state: Static<Schema>): void {
		// Through JSON, so that the state is the same now as after a restart.
		const data: unknown = JSON.parse(JSON.stringify(state) ?? "null");
		const [error] = Value.Errors(schema, data);
		if (error)
			throw new TypeError(`The state "${name}" was not saved: ${error.instancePath || "it"} ${error.message}.`);
		if (isDeepStrictEqual(data, latest(ctx))) return;
		pi.appendEntry(name, data);
		onChange?.(get(ctx), ctx);
	}

	if (onChange) {
		pi.on("session_start", (_event, ctx) => onChange(get(ctx), ctx));
		pi.on("session_tree", (_event, ctx) => onChange(get(ctx), ctx));
	}

	return {
		get,
		set,
		history: (ctx) =>
			entries(ctx)
				.map(stateIn)
				.filter((state): state is Static<Schema> => state !== undefined),
	};
}
