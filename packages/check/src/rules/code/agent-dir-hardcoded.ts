import { defineRule } from "../core/rule.ts";

/**
 * The code builds the path `~/.pi/agent`. For users who set `PI_CODING_AGENT_DIR`, that is the wrong folder. It is a note
 * for a folder of the package's own records, which work anywhere.
 * Fix: call `getAgentDir()` from `@earendil-works/pi-coding-agent`.
 */
export const agentDirHardcoded = defineRule({
	id: "agent-dir-hardcoded",
	severity: "warning",
	check: ({ modules }) =>
		modules.flatMap(({ file, patterns }) =>
			(patterns?.agentDirs ?? []).map(({ line, isPrivate }) => ({
				message: isPrivate
					? "It keeps a folder of its own in ~/.pi/agent, also for users who have moved that with PI_CODING_AGENT_DIR."
					: "It builds the path ~/.pi/agent itself. For users who set PI_CODING_AGENT_DIR, that is the wrong folder.",
				severity: isPrivate ? "note" : undefined,
				fix: "Use getAgentDir() from @earendil-works/pi-coding-agent.",
				file,
				line,
			})),
		),
});
