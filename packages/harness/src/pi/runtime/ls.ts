import fs from "node:fs";
import type { AgentSession, LsOperations } from "@earendil-works/pi-coding-agent";
import type { Host } from "../host/load.ts";

const operations: LsOperations = {
	exists: (path) => fs.existsSync(path),
	stat: (path) => fs.promises.stat(path),
	readdir: (path) => fs.promises.readdir(path),
};

/** Pi's ls tool keeps the `node:fs` functions from when Pi was imported, which may be before the kit patched them. */
export function connectLs({ pi }: Host, session: AgentSession): void {
	// A reload makes the tools anew, so this is done as each call starts.
	session.subscribe((event) => {
		if (event.type !== "tool_execution_start") return;
		const definition = session.getToolDefinition("ls");
		const isBuiltIn = session
			.getAllTools()
			.some(({ name, sourceInfo }) => name === "ls" && sourceInfo.source === "builtin");
		if (!definition || !isBuiltIn) return;
		const { execute } = pi.createLsToolDefinition(session.sessionManager.getCwd(), { operations });
		Object.assign(definition, { execute });
	});
}
