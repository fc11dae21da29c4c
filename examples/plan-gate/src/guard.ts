import type { ExtensionAPI, ToolCallEvent } from "@earendil-works/pi-coding-agent";
import { escapeLine, excerpt } from "./display.ts";
import type { Gate } from "./gate.ts";
import { isReadOnly } from "./shell.ts";

const READ_ONLY_BUILTINS = new Set(["read", "grep", "find", "ls"]);

/** The one argument that says what a built-in tool is about to do. */
const SUBJECTS = new Map([
	["bash", "command"],
	["powershell", "command"],
	["write", "path"],
	["edit", "path"],
]);

// Pi preselects the first choice, and an Enter that was meant for the editor must not allow anything.
const [NO, YES, ALWAYS] = ["No", "Yes", "Yes, and allow this for the session"];

export const NOBODY_TO_ASK =
	"The plan gate is armed and this session has no way to ask the user, so nothing can be changed. " +
	"Use read-only tools, and give your plan as your answer.";

/** While the gate is armed, blocks each call that isn't read-only unless the user allows it. */
export function registerGuard(pi: ExtensionAPI, gate: Gate): void {
	pi.on("tool_call", async (call, ctx) => {
		if (gate.state !== "armed") return;
		const { toolName, input } = call;

		// An extension may register its own "read" that does anything, so a name alone proves nothing.
		const tool = pi.getAllTools().find(({ name }) => name === toolName);
		const builtin = tool?.sourceInfo.source === "builtin";
		if (tool?.annotations?.readOnlyHint === true || (builtin && builtinOnlyReads(pi, call, ctx.cwd))) return;

		const subject = builtin ? SUBJECTS.get(toolName) : undefined;
		const shown = Object.entries(input).filter(([name]) => subject === undefined || name === subject);
		const permission = JSON.stringify([toolName, shown]);
		if (gate.allowed.has(permission)) return;
		if (!ctx.hasUI) return { block: true, reason: NOBODY_TO_ASK };

		const question = `Allow ${escapeLine(toolName)}?\n${describe(shown, subject === undefined)}`;
		const answer = await ctx.ui.select(question, [NO, YES, ALWAYS], { signal: ctx.signal });
		if (answer === ALWAYS) gate.allowed.add(permission);
		if (answer === YES || answer === ALWAYS) return;

		const next = gate.takesPlans() ? "Call propose_plan with your steps, or ask" : "Ask";
		return {
			block: true,
			reason: `The user did not allow this ${toolName} call. Don't retry it or work around it. ${next} the user what they want.`,
		};
	});
}

function builtinOnlyReads(pi: ExtensionAPI, { toolName, input }: ToolCallEvent, cwd: string): boolean {
	if (toolName !== "bash") return READ_ONLY_BUILTINS.has(toolName);
	// Another shell, such as zsh or fish, reads the same line differently.
	const { shellPath } = pi.getSettings();
	if (shellPath && !/(^|[\\/])bash(\.exe)?$/.test(shellPath)) return false;
	return typeof input.command === "string" && isReadOnly(input.command, cwd);
}

function describe(args: [string, unknown][], withNames: boolean): string {
	const lines = args.map(([name, value]) => {
		const text = typeof value === "string" ? value : JSON.stringify(value);
		return withNames ? `${name}: ${text}` : text;
	});
	return excerpt(lines.join("\n")) || "(no arguments)";
}
