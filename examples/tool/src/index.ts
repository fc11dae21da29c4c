import { stripVTControlCharacters } from "node:util";
import { type ExtensionAPI, truncateHead } from "@earendil-works/pi-coding-agent";
import { Text } from "@earendil-works/pi-tui";
import { createBranchState } from "@pi-testkit/sdk";
import { type Static, Type } from "typebox";

const Arguments = Type.Object({ page: Type.String({ pattern: "^\\w[\\w.-]*$", description: "Such as index.md" }) });

/** How far the model has read a page, in characters. */
const Bookmark = Type.Object({ page: Type.String(), end: Type.Integer(), length: Type.Integer() });

/** Gives the model a tool that reads the site at DOCS_URL. Each call goes on where the last one stopped. */
export default function readDocs(pi: ExtensionAPI): void {
	// They are kept in the session, so they follow /tree, /fork and a restart as a variable would not.
	const bookmarks = createBranchState(pi, { name: "read-docs", schema: Bookmark });

	pi.registerTool<typeof Arguments, Static<typeof Bookmark>>({
		name: "read_docs",
		label: "Read docs",
		description: "Read a page of the project's documentation. A long page comes in parts: call again for the next.",
		parameters: Arguments,
		// One call at a time, so that each sees the bookmark of the one before.
		executionMode: "sequential",

		async execute(_id, { page }, signal, _onUpdate, ctx) {
			// The model reads what a tool throws. The signal ends the request when the user presses Escape.
			if (!process.env.DOCS_URL) throw new Error("Ask the user to set DOCS_URL to the address of the documentation.");
			const response = await fetch(`${process.env.DOCS_URL}/${page}`, { signal });
			const body = await response.text();
			if (!response.ok) throw new Error(`Could not read ${page}: HTTP ${response.status}.`);

			const last = bookmarks.history(ctx).findLast((bookmark) => bookmark.page === page);
			const start = last && last.end < last.length ? last.end : 0;
			const rest = body.slice(start);
			// truncateHead keeps whole lines, so it gives nothing when the first is too long.
			const part = truncateHead(rest, { maxLines: 500, maxBytes: 20_000 }).content || rest.slice(0, 5_000);
			const text = part === rest ? part : `${part}\n\n[The page goes on. Call again for the next part.]`;
			const details = { page, end: start + part.length, length: body.length };
			bookmarks.set(ctx, details);
			return { content: [{ type: "text", text }], details };
		},

		renderResult({ content: [first], details }, { expanded }, theme, { isError }) {
			// A page could hold escape codes, which the terminal would obey.
			if (expanded || isError)
				return new Text(first?.type === "text" ? stripVTControlCharacters(first.text) : "", 0, 0);
			return new Text(theme.fg("muted", `Read ${details.end} of ${details.length} characters`), 0, 0);
		},
	});
}
