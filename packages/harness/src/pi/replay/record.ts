/** A session file, cut into the steps that a replay takes. */
import type { SessionEntry, SessionHeader } from "@earendil-works/pi-coding-agent";
import type { Core } from "../../core/index.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import type { Host } from "../host/load.ts";
import { readSessionFile } from "../session/file.ts";

export type MessageOf<Role> = Extract<AgentMessage, { role: Role }>;

/** One thing that the user, the model or Pi did, and the entries that were written before it. */
export interface Stage {
	/** Results of calls, changes of settings, and what extensions wrote. */
	readonly before: readonly SessionEntry[];
	/** A prompt, an answer, a shell command or a summary. The last stage, and a plain move in the tree, have none. */
	readonly entry?: SessionEntry;
	/** For a move in the tree: the entry that the session went on from. */
	readonly moveTo?: string | null;
	readonly line: number;
}

export interface SessionRecord {
	readonly entries: ReadonlyMap<string, SessionEntry>;
	readonly stages: readonly Stage[];
	/** The last line, if it is cut off. */
	readonly cutLine: number | undefined;
	lineOf(entry: SessionEntry): number;
}

export function messageIn<Role extends AgentMessage["role"]>(
	entry: SessionEntry | undefined,
	role: Role,
): MessageOf<Role> | undefined {
	return entry?.type === "message" && entry.message.role === role ? (entry.message as MessageOf<Role>) : undefined;
}

/** An entry's type, or a message's role. */
export function kindOf(entry: SessionEntry): string {
	return entry.type === "message" ? entry.message.role : entry.type;
}

const STARTS_A_STAGE = new Set(["user", "assistant", "bashExecution", "compaction", "branch_summary"]);

/** Makes the paths in the user's project those of the fake one, so that a guard sees them inside it. */
function moveProject(value: unknown, from: RegExp, to: string): void {
	if (typeof value !== "object" || value === null) return;
	for (const [key, member] of Object.entries(value)) {
		if (typeof member === "string")
			Reflect.set(
				value,
				key,
				member.replace(from, () => to),
			);
		else moveProject(member, from, to);
	}
}

export function readRecord(host: Host, core: Core, name: string): SessionRecord {
	const { lines, cutLine } = readSessionFile(host, core, name);
	const all = [...lines.keys()];
	if (all[0]?.type !== "session")
		throw core.faults.report({ code: "script-invalid", problem: "session-file", name, damaged: [] });
	host.pi.migrateSessionEntries(all);
	const [{ cwd }, ...rest] = all as [SessionHeader, ...SessionEntry[]];
	if (!rest.some(({ type }) => type === "message" || type === "custom_message"))
		throw new Error(`${name} has no message, so there is nothing to replay. Ask for the file that /session names.`);
	if (/[^\\/:]{2}/.test(cwd ?? "")) {
		const folder = new RegExp(`(?<![\\w./-])${cwd.replace(/[^\w/]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g");
		moveProject(rest, folder, core.scope.fs.cwd);
	}

	const entries = new Map(rest.map((entry) => [entry.id, entry]));
	const lineOf = (entry: SessionEntry): number => lines.get(entry) ?? 0;
	const stages: Stage[] = [];
	let before: SessionEntry[] = [];
	function close(stage: Omit<Stage, "before">): void {
		stages.push({ before, ...stage });
		before = [];
	}
	for (const [index, entry] of rest.entries()) {
		const { parentId } = entry;
		const line = lineOf(entry);
		// A parent that the file lacks was on a damaged line.
		const isMove = index > 0 && parentId !== rest[index - 1]?.id && (parentId === null || entries.has(parentId));
		if (entry.type === "branch_summary") close({ entry, moveTo: parentId, line });
		else {
			if (isMove) close({ moveTo: parentId, line });
			if (STARTS_A_STAGE.has(kindOf(entry))) close({ entry, line });
			else before.push(entry);
		}
	}
	close({ line: lines.get(all.at(-1) as SessionEntry) ?? 1 });
	return { entries, stages, cutLine, lineOf };
}
