/** Snapshots the working tree before each prompt. `/undo` brings a snapshot back. */
import { realpathSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { type ExtensionAPI, type ExtensionContext, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { createBranchState, createSessionScope, pick, registerSubcommands } from "@pi-testkit/sdk";
import { type Static, Type } from "typebox";
import { expire, markUsed } from "./expiry.ts";
import { openProject, type Project } from "./git.ts";
import { createSettings } from "./settings.ts";
import { type Restored, restore, snapshot } from "./snapshots.ts";

// It is in users' saved sessions: add optional keys, but never rename these.
const Checkpoint = Type.Object({
	commit: Type.String({ pattern: "^[0-9a-f]{40}$" }),
	time: Type.Number(),
	/** The start of the prompt that it was taken before. One that was taken before a restore has none. */
	prompt: Type.Optional(Type.String()),
});
type Checkpoint = Static<typeof Checkpoint>;

const HOUR_MS = 3_600_000;
const NAMED_PATHS = 20;

export default function checkpoints(pi: ExtensionAPI): void {
	const scope = createSessionScope(pi, "checkpoints");
	const config = createSettings();
	const log = createBranchState(pi, { name: "checkpoints", schema: Checkpoint });
	const latest = (ctx: ExtensionContext, before: "prompt" | "restore"): Checkpoint | undefined =>
		log.history(ctx).findLast(({ prompt }) => (prompt === undefined) === (before === "restore"));
	let lastProblem: string | undefined;

	/** One use at a time, so that a prompt that is sent during a restore gets a snapshot of its result. */
	async function inProject<Result>(ctx: ExtensionContext, use: (project: Project) => Promise<Result>): Promise<Result> {
		const { cwd } = ctx;
		const limits = { timeout: config.read(ctx).timeoutSeconds * 1000, signal: ctx.signal };
		return withFileMutationQueue(cwd, async () => use(await openProject(scope, cwd, limits)));
	}

	async function take(ctx: ExtensionContext, project: Project): Promise<string> {
		await markUsed(project);
		return snapshot(project, config.read(ctx));
	}

	async function goBackTo(ctx: ExtensionContext, checkpoint: Checkpoint | undefined): Promise<void> {
		if (!checkpoint) throw new Error("This branch of the session has no such checkpoint yet.");
		if (!ctx.isIdle()) throw new Error("Pi is working on the files. Wait for it, or press Escape first.");
		const restored = await inProject(ctx, async (project) => {
			const now = await take(ctx, project);
			const beforeChange = (): void => log.set(ctx, { commit: now, time: Date.now() });
			return restore(project, { now, target: checkpoint.commit, cwd: realpathSync(ctx.cwd), beforeChange });
		});

		const summary = `The files are as they were ${describe(checkpoint)}.${changes(restored)}`;
		const hasChanged = restored.written.length + restored.removed.length > 0;
		tell(ctx, hasChanged ? `${summary}\n/undo redo takes this back.` : summary, "info");
		if (!hasChanged) return;
		const content = `The user has restored a checkpoint. ${summary}\nRead a file again before you rely on it.`;
		pi.sendMessage({ customType: "checkpoints", content, display: false });
	}

	async function choose(ctx: ExtensionContext): Promise<void> {
		const items = log.history(ctx).reverse();
		if (items.length === 0)
			throw new Error(lastProblem ?? "There is no checkpoint yet. One is taken before each prompt.");
		const checkpoint = await pick(ctx, {
			title: "Restore the files as they were",
			items,
			label: describe,
			description: ({ time }) => new Date(time).toLocaleString(),
			withoutUI: latest(ctx, "prompt"),
		});
		if (checkpoint) await goBackTo(ctx, checkpoint);
	}

	async function turn(ctx: ExtensionContext, enabled: boolean): Promise<void> {
		await config.save({ enabled });
		tell(ctx, `Checkpoints are ${enabled ? "on" : "off"}, in every project.`, "info");
	}

	pi.on("before_agent_start", async (event, ctx) => {
		// A run that an extension starts with a message of its own has no prompt.
		if (!("prompt" in event) || !config.read(ctx).enabled) return;
		const prompt = [...event.prompt.slice(0, 1000).replace(/\s+/g, " ")].slice(0, 80).join("");
		try {
			const commit = await inProject(ctx, (project) => take(ctx, project));
			log.set(ctx, { commit, time: Date.now(), prompt });
			lastProblem = undefined;
		} catch (error) {
			const problem = `No checkpoint was taken: ${(error as Error).message}`;
			if (problem !== lastProblem && !scope.signal.aborted) tell(ctx, problem, "warning");
			lastProblem = problem;
		}
	});

	registerSubcommands(pi, "undo", {
		description: "Restore the files as they were before a prompt",
		run: choose,
		subcommands: {
			last: {
				description: "Restore them as before the last prompt",
				run: (ctx) => goBackTo(ctx, latest(ctx, "prompt")),
			},
			redo: { description: "Take back the last restore", run: (ctx) => goBackTo(ctx, latest(ctx, "restore")) },
			on: { description: "Take a checkpoint before each prompt", run: (ctx) => turn(ctx, true) },
			off: { description: "Take no more checkpoints", run: (ctx) => turn(ctx, false) },
		},
	});

	// Not `read`: with the default in place of the user's keepDays, this could remove what they meant to keep.
	scope.every(HOUR_MS, (ctx) => expire(scope, config.readOrThrow(ctx).keepDays));
}

function describe({ prompt }: Checkpoint): string {
	return prompt === undefined ? "before a restore" : `before "${prompt}"`;
}

function changes({ written, removed, kept }: Restored): string {
	function line(label: string, paths: string[]): string {
		const more = paths.length > NAMED_PATHS ? ` and ${paths.length - NAMED_PATHS} more` : "";
		return paths.length > 0 ? `\n${label}: ${paths.slice(0, NAMED_PATHS).join(", ")}${more}` : "";
	}
	return (
		line("Restored", written) + line("Removed", removed) + line("Kept, since no checkpoint could bring it back", kept)
	);
}

function tell(ctx: ExtensionContext, message: string, type: "info" | "warning"): void {
	const text = stripVTControlCharacters(message).replace(/[^\P{Cc}\n]/gu, " ");
	// The print and JSON modes drop notifications.
	if (ctx.hasUI) ctx.ui.notify(text, type);
	else console.error(text);
}
