import { defineRule } from "../core/rule.ts";

export const agentDirHardcoded = defineRule({
	id: "agent-dir-hardcoded",
	severity: "warning",
	check: ({ modules }) =>
		modules
			.filter(({ agentDirLine }) => agentDirLine !== undefined)
			.map(({ file, agentDirLine }) => ({
				message:
					"It builds the path ~/.pi/agent itself. For users who set PI_CODING_AGENT_DIR, that is the wrong folder.",
				fix: "Use getAgentDir() from @earendil-works/pi-coding-agent.",
				file,
				line: agentDirLine,
			})),
});
