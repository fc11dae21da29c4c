/** Formats each file that Pi writes or edits with the project's own Prettier or Biome. */
import { type ExtensionAPI, withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { findFormatter } from "./find-formatter.ts";
import { formatFile } from "./format-file.ts";
import { createNotices } from "./notices.ts";
import { locate } from "./paths.ts";
import { registerSwitch } from "./switch.ts";

export default function autoFormat(pi: ExtensionAPI): void {
	const notices = createNotices();
	const isOn = registerSwitch(pi, notices);

	pi.on("tool_result", async ({ toolName, input, isError, content, structuredContent }, ctx) => {
		const { path } = input;
		if ((toolName !== "write" && toolName !== "edit") || isError || typeof path !== "string" || !isOn(ctx)) return;
		if (!ctx.isProjectTrusted())
			return notices.once(ctx, "untrusted", "This project is not trusted, so nothing is formatted.");

		const target = locate(path, ctx.cwd);
		if (!target) return;
		const { signal } = ctx;
		try {
			const formatter = findFormatter(target);
			if ("missing" in formatter) return notices.once(ctx, "missing", formatter.missing);
			if (!(await withFileMutationQueue(target.file, () => formatFile(formatter, target.file, signal)))) return;

			const text = `${formatter.name} then reformatted ${path}. Read the file again before you edit it.`;
			return { content: [...content, { type: "text", text }], structuredContent };
		} catch (error) {
			if (!signal?.aborted) notices.once(ctx, "failed", `${path} was left as written. ${(error as Error).message}`);
		}
	});
}
