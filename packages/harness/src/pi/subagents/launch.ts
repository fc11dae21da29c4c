/** Turns an extension's command for a child Pi into one that runs it in the instance's world. */
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { PiFs } from "@pi-testkit/fs";
import { type Machine, runOutsideScope } from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import { argvFor } from "../../world/environment/argv.ts";
import type { World } from "../../world/index.ts";
import type { ModelOption } from "../../world/model/types.ts";
import {
	isCompound,
	parseCall,
	programName,
	type SpawnRequest,
	shellLine,
} from "../../world/processes/command-line.ts";
import type { ProcessCall } from "../../world/processes/types.ts";
import type { Host } from "../host/load.ts";
import type { Models } from "../models/index.ts";

export const CONFIG_VARIABLE = "PI_TESTKIT_SUBAGENT";

/** What a child process needs to know before it can ask its parent. */
export interface ChildConfig {
	/** The socket or named pipe on which the parent listens. */
	readonly address: string;
	/** Tells the parent which of its launches this is. */
	readonly launch: number;
	readonly piFolder: string;
	readonly piEntry: string;
	readonly workspace: Pick<PiFs, "home" | "cwd" | "agentDir">;
	readonly machine: Machine;
	readonly unguarded: readonly string[];
	readonly models: readonly ModelOption[];
	readonly model: string | undefined;
}

export interface SubagentOptions extends Pick<ChildConfig, "models" | "model"> {
	host: Host;
	core: Core;
	world: World;
	/** Gives the instance's models. They are made later, from the script that `attachSubagents` returns. */
	connected(): Models;
}

/** The most bytes that a socket's path may have on macOS. Linux allows four more. */
const MAX_SOCKET_PATH = 103;

export function createAddress(): string {
	const name = `pi-testkit.${randomUUID().slice(0, 13)}`;
	if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
	const path = join(runOutsideScope(tmpdir), name);
	return Buffer.byteLength(path) <= MAX_SOCKET_PATH ? path : join("/tmp", name);
}

/** Where a shell's line names the program, if all that it does is to run `pi`, or `exec pi`. */
function findPi(call: ProcessCall): { start: number; end: number } | undefined {
	const [first, second] = isCompound(call) ? [] : (parseCall(call).commands[0]?.words ?? []);
	const program = first?.text === "exec" ? second : first;
	return first && program?.text === "pi" ? { start: first.start, end: program.end } : undefined;
}

/** How a call may start a Pi: as the command, as that in a shell's line, or as a script that imports Pi. */
export function formOf(call: ProcessCall, piFolder: string): "command" | "line" | "script" | undefined {
	const [name, line] = [programName(call.command), shellLine(call)];
	if (line !== undefined) {
		return /^(ba|da|z)?sh$/.test(name) && findPi(call) ? "line" : undefined;
	}
	if (name === "pi" || call.command === argvFor({ piFolder })[1]) return "command";
	return call.command === process.execPath || name === "node" ? "script" : undefined;
}

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Makes `request` start this Node, with the kit loaded ahead of Pi. The extension's arguments stay as they are. */
export function rewrite(request: SpawnRequest, call: ProcessCall, config: ChildConfig): void {
	const preload = runOutsideScope(() => createRequire(import.meta.url).resolve("#subagent"));
	const node = [process.execPath, "--import", pathToFileURL(preload).href];
	const pi = [...node, String(argvFor(config)[1])];
	const form = formOf(call, config.piFolder);
	if (form === "line") {
		const [line, { start, end } = { start: 0, end: 0 }] = [String(shellLine(call)), findPi(call)];
		request.args = request.args?.with(-1, `${line.slice(0, start)}exec ${pi.map(quote).join(" ")}${line.slice(end)}`);
	} else {
		request.file = process.execPath;
		request.args = [...(form === "command" ? pi : node), ...call.args];
	}
	const env = { HOME: config.workspace.home, PI_OFFLINE: "1", ...call.env, [CONFIG_VARIABLE]: JSON.stringify(config) };
	request.envPairs = Object.entries(env).map((pair) => pair.join("="));
}
