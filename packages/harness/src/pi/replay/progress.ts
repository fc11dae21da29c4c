/** How far the replay has come. It pairs each entry that Pi writes with a recorded one, and notes how they differ. */
import type { SessionEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import { show } from "../../core/values/text.ts";
import { describeEntry, findChange, substanceOf } from "./compare.ts";
import { kindOf, messageIn, type SessionRecord, type Stage } from "./record.ts";
import type { Difference, Replay } from "./types.ts";

/** The type of the hidden message with which a replay starts a run that no prompt did. */
export const NUDGE = "pi-testkit.replay";

/** What the replay knows of one call of a tool. */
export interface CallState {
	isBlocked?: boolean;
	/** It was stopped before it ran, and has run now. */
	isUnblocked?: boolean;
	/** It met something that the file doesn't record, so another result proves nothing. */
	isUnsure?: boolean;
}

export class Progress implements Replay {
	readonly differences: Difference[] = [];
	readonly unknown: Replay["unknown"][number][] = [];
	/** By the calls' ids, for the last answer of the model. */
	readonly calls = new Map<string, CallState>();
	/** The types of entries and messages that a loaded extension has written or read. */
	readonly ownTypes = new Set<string>();
	/** Whether the next entry of the stage's kind is the stage's own, because the replay has asked for it. */
	isExpecting = false;
	/** The user didn't reload here, so what extensions write for that is no difference. */
	isReloading = false;
	readonly #record: SessionRecord;
	readonly #manager: SessionManager;
	/** The ids in the replay, by those in the record. */
	readonly #counterparts = new Map<string, string>();
	/** Entries that the replay wrote itself. An extension may still write its own version of one. */
	#copied: SessionEntry[] = [];
	/** What earlier stages left missing. */
	readonly #carried: SessionEntry[] = [];
	#copying: SessionEntry | undefined;
	#held: SessionEntry[] | undefined;
	#index = 0;

	constructor(record: SessionRecord, manager: SessionManager) {
		this.#record = record;
		this.#manager = manager;
	}

	/** The current stage, or one beside it. */
	at(offset: number): Stage | undefined {
		return offset + this.#index < 0 ? undefined : this.#record.stages[this.#index + offset];
	}

	get stage(): Stage {
		return this.at(0) as Stage;
	}

	/** The entries before the current stage's own that nothing has written yet. */
	missing(): SessionEntry[] {
		return this.stage.before.filter(({ id }) => !this.#counterparts.has(id));
	}

	/** The id in the replay of a recorded entry, or of its nearest ancestor that has one. */
	counterpartOf(id: string | null | undefined): string | undefined {
		const seen = new Set<unknown>();
		for (let at = id; at && !seen.has(at); at = this.#record.entries.get(at)?.parentId) {
			if (this.#counterparts.has(at)) return this.#counterparts.get(at);
			seen.add(at);
		}
		return undefined;
	}

	advance(): void {
		this.#copied = this.#copied.filter((entry) => this.stage.before.includes(entry));
		this.isExpecting = false;
		this.#index++;
	}

	differ(kind: Difference["kind"], message: string, more: Partial<Difference> = {}): void {
		this.differences.push({ kind, line: this.stage.line, message, ...more });
	}

	/** Each is listed once, at its first line. */
	doubt(message: string, line: number = this.stage.line): void {
		if (!this.unknown.some((known) => known.message === message)) this.unknown.push({ line, message });
	}

	/** Has `write` put a recorded entry into the session. */
	copy(recorded: SessionEntry, write: () => unknown): void {
		this.#copying = recorded;
		write();
		this.#copying = undefined;
		this.#copied.push(recorded);
		if (!this.#counterparts.has(recorded.id)) this.#counterparts.set(recorded.id, this.#manager.getLeafId() ?? "");
	}

	/** Sets aside the entries that Pi writes from now on. The result ends that, and gives them. */
	hold(): () => SessionEntry[] {
		const held: SessionEntry[] = [];
		this.#held = held;
		return () => {
			this.#held = undefined;
			return held.splice(0);
		};
	}

	/** Takes an entry that Pi has just written. */
	see(replayed: SessionEntry): void {
		if (this.#copying || !substanceOf(replayed) || ("customType" in replayed && replayed.customType === NUDGE)) return;
		if (this.#held?.push(replayed)) return;
		if ("customType" in replayed) this.ownTypes.add(replayed.customType);
		const recorded = this.#findCounterpart(replayed);
		if (recorded) this.#pair(recorded, replayed);
		else if (!this.isReloading) this.#reportNew(replayed);
	}

	#pair(recorded: SessionEntry, replayed: SessionEntry): void {
		this.#counterparts.set(recorded.id, replayed.id);
		this.#copied = this.#copied.filter((entry) => entry !== recorded);
		this.#compare(recorded, replayed);
		if (recorded !== this.stage.entry) return;
		if (messageIn(recorded, "assistant")) this.calls.clear();
		this.#carried.push(...this.missing());
		this.advance();
	}

	/** Takes an entry from before the replay. One that `session_start` wrote may be in the record, and the test's is not. */
	seeEarlier(replayed: SessionEntry): void {
		if ("customType" in replayed && this.#findCounterpart(replayed)) this.see(replayed);
	}

	/** What is missing of this stage and earlier ones. */
	takeMissing(): SessionEntry[] {
		return [...this.#carried.splice(0), ...this.missing()];
	}

	#isEntryId = (id: string): boolean => this.#record.entries.has(id) || this.#manager.getEntry(id) !== undefined;

	#findCounterpart(replayed: SessionEntry): SessionEntry | undefined {
		const name = describeEntry(replayed);
		const isAlike = (entry: SessionEntry): boolean => describeEntry(entry) === name;
		const isSame = (entry: SessionEntry): boolean => !findChange(entry, replayed, this.#isEntryId);
		const { entry } = this.stage;
		// A prompt that an extension sends is the recorded one only if it says the same.
		if (entry && isAlike(entry))
			return this.isExpecting || entry.type !== "message" || isSame(entry) ? entry : undefined;
		return this.missing().find(isAlike) ?? this.#copied.filter(isAlike).find(isSame);
	}

	#reportNew(replayed: SessionEntry): void {
		// These follow from a run that goes on, a file that ends in the middle of one, or a newer Pi's way to retry.
		if (["assistant", "toolResult", "context_edit"].includes(kindOf(replayed))) return;
		const substance = substanceOf(replayed);
		this.differ("entry", `There is a new ${describeEntry(replayed)}: ${show(substance?.text ?? substance?.data)}`, {
			replayed: substance,
		});
	}

	#compare(recorded: SessionEntry, replayed: SessionEntry): void {
		const result = messageIn(recorded, "toolResult");
		const { isBlocked, isUnblocked, isUnsure } = this.calls.get(result?.toolCallId ?? "") ?? {};
		const change = findChange(recorded, replayed, this.#isEntryId);
		if (!change && !isUnblocked) return;
		const sides = {
			line: this.#record.lineOf(recorded),
			recorded: substanceOf(recorded),
			replayed: substanceOf(replayed),
		};
		const call = `The call of ${result?.toolName} (${result?.toolCallId})`;
		const changed = `In the ${describeEntry(recorded)}, ${change?.path} was ${show(change?.was)}, and is now ${show(change?.now)}.`;
		if (isUnsure)
			this.doubt(change ? `${changed} The call met something unknown.` : `${call} may have been stopped.`, sides.line);
		else if (isUnblocked)
			this.differ("unblocked", `${call} now runs. It was stopped with ${show(sides.recorded?.text)}.`, sides);
		else if (isBlocked && (!result?.isError || "durationMs" in result))
			this.differ("blocked", `${call} is now blocked: ${show(sides.replayed?.text)}`, sides);
		else this.differ(result ? "result" : "entry", changed, sides);
	}
}
