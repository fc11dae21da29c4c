/** Formats each file that Pi writes or edits with the project's own Prettier or Biome. */
import { readFileSync } from "node:fs";
import { type ExtensionAPI, type ExtensionContext, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { createSessionScope } from "@pi-testkit/sdk";
import { createConsent } from "./consent.ts";
import { type Change, formatFile } from "./format-file.ts";
import { createNotices, oneLine } from "./notices.ts";
import { locate } from "./paths.ts";
import { registerSwitch } from "./switch.ts";

export default function autoFormat(pi: ExtensionAPI): void {
	const scope = createSessionScope(pi, "auto-format");
	const consent = createConsent();
	const notices = createNotices();
	const isOn = registerSwitch(pi, notices, consent);

	/** What each edit of this turn found, by the call's id. */
	const edits = new Map<string, Change>();
	/** The files that a change has left with a syntax error. The edit that mends one is judged with that change. */
	const broken = new Map<string, { text: string; original: string | undefined }>();

	/** Tells the user of a problem, and returns what the model needs to know. */
	async function format(change: Change, path: string, ctx: ExtensionContext): Promise<string | undefined> {
		const result = await formatFile(change, ctx, { scope, consent });
		if (result.kind === "unchanged") return;
		if (result.kind === "reformatted") {
			return `${result.by} then reformatted ${path}. Read the file again before you edit it.`;
		}
		if (result.kind !== "syntax-error") {
			return notices.once(ctx, result.kind, `${path} was left as written. ${result.message}`);
		}
		broken.set(change.file, { text: readFileSync(change.file, "utf8"), original: change.original });
		notices.once(ctx, "syntax-error", `${path} was left as written. ${result.by} failed: ${result.message}`);
		return `${result.by} found a syntax error in ${path}, and left it as written: ${oneLine(result.message)}`;
	}

	pi.on("tool_call", async ({ toolName, toolCallId, input }, ctx) => {
		if (toolName !== "edit" || typeof input.path !== "string" || !isOn(ctx)) return;
		try {
			const target = await locate(toolName, input.path, ctx.cwd);
			if (!target) return;
			const [text, earlier] = [readFileSync(target.file, "utf8"), broken.get(target.file)];
			edits.set(toolCallId, { ...target, original: earlier?.text === text ? earlier.original : text });
		} catch {
			// An error here would block the edit, which itself reports a file that can't be read.
		}
	});
	pi.on("turn_end", () => edits.clear());

	pi.on("tool_result", async ({ toolName, toolCallId, input: { path }, isError, content, structuredContent }, ctx) => {
		if ((toolName !== "write" && toolName !== "edit") || isError || typeof path !== "string" || !isOn(ctx)) return;
		if (!ctx.isProjectTrusted()) {
			return notices.once(ctx, "untrusted", "This project is not trusted, so nothing is formatted.");
		}
		const { signal } = ctx;
		try {
			const target = await locate(toolName, path, ctx.cwd);
			const change = toolName === "edit" ? edits.get(toolCallId) : target && { ...target, original: undefined };
			// Another extension can change an edit's path after this one has read the file.
			if (!change || change.file !== target?.file) return;
			const text = await withFileMutationQueue(change.file, () => format(change, path, ctx));
			if (text) return { content: [...content, { type: "text", text }], structuredContent };
		} catch (error) {
			if (signal?.aborted || scope.signal.aborted) return;
			notices.once(ctx, "failed", `${path} was left as written. ${(error as Error).message}`);
		}
	});
}
