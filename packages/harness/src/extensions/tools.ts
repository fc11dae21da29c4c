import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { ReportFault } from "../faults/error.ts";
import { listOf, show } from "../faults/wording.ts";

/** Pi passes over a name in `--tools` that no tool has. Patterns and MCP tools may rightly match nothing yet. */
export function checkTools(given: readonly string[], session: AgentSession, report: ReportFault): void {
	if (given.length === 0) return;
	const known = session.getAllTools().map(({ name }) => name);
	const registered = session.extensionRunner.getAllRegisteredTools().map(({ definition }) => definition.name);
	for (const name of given.map((entry) => entry.replace(/^\+/, ""))) {
		if (known.includes(name) || /^-|^mcp__|\*/.test(name)) continue;
		const message = `The option tools names ${show(name)}, which neither Pi nor an extension has.`;
		report("not-found", `${message}\nThe extensions' tools: ${listOf(registered)}.`);
	}
}
