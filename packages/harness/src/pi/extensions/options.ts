/** The options `flags` and `tools`, in which Pi passes over a name that nothing has. */
import type { AgentSession, LoadExtensionsResult } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import type { FlagValues } from "./types.ts";

/** Pi's own option for this, `extensionFlagValues`, turns `false` into `true`. */
export function setFlags({ runtime }: LoadExtensionsResult, values: FlagValues): void {
	for (const [name, value] of Object.entries(values)) runtime.flagValues.set(name, value);
}

export function checkFlags(values: FlagValues, session: AgentSession, faults: FaultLog): void {
	const registered = session.extensionRunner.getFlags();
	for (const [name, value] of Object.entries(values)) {
		const type = registered.get(name)?.type;
		if (!type) faults.report({ code: "not-found", thing: "flag", name, known: [...registered.keys()] });
		else if (typeof value !== type) faults.report({ code: "script-invalid", problem: "flag", name, type, value });
	}
}

export function checkTools(given: readonly string[], session: AgentSession, faults: FaultLog): void {
	if (given.length === 0) return;
	const all = session.getAllTools().map(({ name }) => name);
	const known = session.extensionRunner.getAllRegisteredTools().map(({ definition }) => definition.name);
	for (const name of given.map((entry) => entry.replace(/^\+/, ""))) {
		// Patterns and MCP tools may rightly match nothing yet.
		if (all.includes(name) || /^-|^mcp__|\*/.test(name)) continue;
		faults.report({ code: "not-found", thing: "active tool", name, known });
	}
}
