/** Loaded first by the `pi` command. It writes down each event, and the session that Pi ends with. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ExtensionAPI, getPackageDir } from "@earendil-works/pi-coding-agent";
import { openJournal } from "./journal.ts";

/** A handler that returns nothing changes what Pi does with these. */
const NOT_NEUTRAL = ["project_trust", "mcp_servers_change"];

function eventNames(): string[] {
	const types = readFileSync(join(getPackageDir(), "dist/core/extensions/types.d.ts"), "utf8");
	const names = types.match(/(?<=\bon\(\s*event: ")\w+/g) ?? [];
	return names.filter((name) => !NOT_NEUTRAL.includes(name));
}

export default function observer(pi: ExtensionAPI): void {
	const journal = openJournal();
	for (const name of eventNames()) pi.on(name as "agent_start", (event) => journal.write("event", event));
	pi.on("project_trust", (event) => {
		journal.write("event", event);
		return { trusted: "undecided" };
	});

	// Later handlers change a call's input in place.
	const inputs = new Map<string, unknown>();
	pi.on("tool_call", ({ toolCallId, input }) => void inputs.set(toolCallId, input));
	pi.on("tool_execution_end", ({ toolCallId }) => journal.write("input", [toolCallId, inputs.get(toolCallId)]));

	pi.on("session_shutdown", ({ reason }, { sessionManager }) => {
		if (reason !== "quit") return;
		// Later handlers may still add entries.
		process.once("exit", () =>
			journal.write("session", { file: sessionManager.getSessionFile(), entries: sessionManager.getEntries() }),
		);
	});
}
