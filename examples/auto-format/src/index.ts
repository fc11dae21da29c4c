/** Formats each file that Pi writes or edits with the project's own Prettier or Biome. */
import { type ExtensionAPI, type ExtensionContext, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { formatFile } from "./format-file.ts";
import { createNotices, oneLine } from "./notices.ts";
import { locate } from "./paths.ts";
import { registerSwitch } from "./switch.ts";

export default function autoFormat(pi: ExtensionAPI): void {
	const notices = createNotices();
	const isOn = registerSwitch(pi, notices);

	/** Tells the user of a problem, and returns what the model needs to know. */
	async function format(path: string, ctx: ExtensionContext): Promise<string | undefined> {
		const target = locate(path, ctx.cwd);
		if (!target) return;
		const { signal } = ctx;
		try {
			const result = await withFileMutationQueue(target.file, () => formatFile(target, signal));
			switch (result.kind) {
				case "reformatted":
					return `${result.by} then reformatted ${path}. Read the file again before you edit it.`;
				case "syntax-error":
					notices.once(ctx, "syntax-error", `${path} was left as written. ${result.by} failed: ${result.message}`);
					return `${result.by} found a syntax error in ${path}, and left it as written: ${oneLine(result.message)}`;
				case "missing":
					return notices.once(ctx, "missing", result.message);
				case "disabled":
					return notices.once(ctx, "disabled", `${path} was left as written. ${result.message}`);
			}
		} catch (error) {
			if (!signal?.aborted) notices.once(ctx, "failed", `${path} was left as written. ${(error as Error).message}`);
		}
	}

	pi.on("tool_result", async ({ toolName, input, isError, content, structuredContent }, ctx) => {
		const { path } = input;
		if ((toolName !== "write" && toolName !== "edit") || isError || typeof path !== "string" || !isOn(ctx)) return;
		if (!ctx.isProjectTrusted()) {
			return notices.once(ctx, "untrusted", "This project is not trusted, so nothing is formatted.");
		}
		const text = await format(path, ctx);
		if (text) return { content: [...content, { type: "text", text }], structuredContent };
	});
}
