import { defineRule } from "../core/rule.ts";

/**
 * The code builds the path `~/.pi/agent`. For users who set `PI_CODING_AGENT_DIR`, that is the wrong folder.
 * Fix: call `getAgentDir()` from `@earendil-works/pi-coding-agent`.
 */
export const agentDirHardcoded = defineRule({
	id: "agent-dir-hardcoded",
	severity: "warning",
	check: ({ modules }) =>
		modules.flatMap(({ file, patterns }) =>
			(patterns?.agentDirs ?? []).map((line) => ({
				message:
					"It builds the path ~/.pi/agent itself. For users who set PI_CODING_AGENT_DIR, that is the wrong folder.",
				fix: "Use getAgentDir() from @earendil-works/pi-coding-agent.",
				file,
				line,
			})),
		),
});
