import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { escapeLine, excerpt } from "./display.ts";
import type { Gate } from "./gate.ts";

const READ_ONLY_BUILTINS = new Set(["read", "grep", "find", "ls"]);

/** The one argument that says what a built-in tool is about to do. */
const SUBJECTS = new Map([
	["bash", "command"],
	["powershell", "command"],
	["write", "path"],
	["edit", "path"],
]);

export const NOBODY_TO_ASK =
	"The plan gate is armed and this session has no way to ask the user, so nothing can be changed. " +
	"Use read-only tools, and give your plan as your answer.";

/** While the gate is armed, blocks each call that isn't read-only unless the user allows it. */
export function registerGuard(pi: ExtensionAPI, gate: Gate): void {
	pi.on("tool_call", async ({ toolName, input }, ctx) => {
		if (gate.state(ctx) !== "armed") return;

		// An extension may register its own "read" that does anything, so a name alone proves nothing.
		const tool = pi.getAllTools().find(({ name }) => name === toolName);
		const builtin = tool?.sourceInfo.source === "builtin";
		if (tool?.annotations?.readOnlyHint === true || (builtin && READ_ONLY_BUILTINS.has(toolName))) return;

		if (!ctx.hasUI) return { block: true, reason: NOBODY_TO_ASK };
		const summary = describe(input, builtin ? SUBJECTS.get(toolName) : undefined);
		if (await ctx.ui.confirm(`Allow ${escapeLine(toolName)}?`, summary, { signal: ctx.signal })) return;
		return {
			block: true,
			reason:
				`The user did not allow this ${toolName} call. Don't retry it or work around it. ` +
				"Call propose_plan with your steps, or ask the user what they want.",
		};
	});
}

function describe(input: object, subject: string | undefined): string {
	const lines = Object.entries(input).flatMap(([key, value]: [string, unknown]) => {
		const text = typeof value === "string" ? value : JSON.stringify(value);
		if (subject === undefined) return `${key}: ${text}`;
		return key === subject ? text : [];
	});
	return excerpt(lines.join("\n")) || "(no arguments)";
}
