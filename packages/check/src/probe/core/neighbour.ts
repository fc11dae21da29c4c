import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";

const NAME = "the explorer's neighbour";
const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** What the neighbour gives Pi. A package that shares Pi well leaves each of these alone. */
export const NEIGHBOUR = {
	path: `<inline:${NAME}>`,
	tool: "neighbour_lookup",
	result: "The neighbour found one entry.",
	instruction: "Look entries up with the neighbour.",
	message: "The neighbour has two new entries.",
	status: "neighbour-ready",
	summary: "The neighbour summed the conversation up.",
} as const;

/** A harmless second extension. */
export const neighbour: ExtensionFactory = (pi) => {
	pi.registerTool({
		name: NEIGHBOUR.tool,
		label: "Lookup",
		description: "Looks an entry up.",
		parameters: { type: "object", properties: {} } as never,
		execute: async () => ({
			content: [
				{ type: "text", text: "Looked up." },
				{ type: "text", text: NEIGHBOUR.result },
				{ type: "image", mimeType: "image/png", data: ONE_PIXEL },
			],
			details: { entries: 1 },
		}),
	});
	pi.on("session_start", (_event, ctx) => ctx.ui.setStatus("neighbour", NEIGHBOUR.status));
	pi.on("before_agent_start", ({ systemPrompt }) => ({
		systemPrompt: `${systemPrompt}\n${NEIGHBOUR.instruction}`,
		message: { customType: "neighbour", content: NEIGHBOUR.message, display: false },
	}));
	pi.on("session_before_compact", ({ preparation: { firstKeptEntryId, tokensBefore } }) => ({
		compaction: { summary: NEIGHBOUR.summary, firstKeptEntryId, tokensBefore },
	}));
};
// The harness knows a factory by its name, which a bundler may change.
Object.defineProperty(neighbour, "name", { value: NAME });
