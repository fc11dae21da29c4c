import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { IMAGE, MODELS, NEIGHBOUR } from "../core/project.ts";

/** A harmless second extension. */
export const neighbour: ExtensionFactory = (pi) => {
	pi.registerTool({
		name: NEIGHBOUR.tool,
		label: "Lookup",
		description: "Looks an entry up.",
		parameters: { type: "object", properties: {} } as never,
		execute: async () => ({
			content: [{ type: "text", text: "Looked up." }, { type: "text", text: NEIGHBOUR.result }, { ...IMAGE }],
			details: { entries: 1 },
		}),
	});
	const [provider = "", id = ""] = NEIGHBOUR.virtualModel.split("/");
	pi.registerVirtualModel?.({
		...{ provider, id, name: "Auto" },
		route: (_, ctx) => ({
			model: ctx.modelRegistry.find(MODELS.provider, MODELS.first) as never,
			thinkingLevel: "off",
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
Object.defineProperty(neighbour, "name", { value: NEIGHBOUR.name });
