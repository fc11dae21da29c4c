import { execFileSync } from "node:child_process";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Delegate } from "../../../world/processes/plan.ts";
import type { ProcessReply, ScriptedProcess } from "../../../world/processes/types.ts";
import type { Command, CommandOutput, Commands } from "../commands.ts";
import { decode, encode, type Remote } from "../link.ts";

/** Sends its input to a socket, and prints the line that comes back. A process can't wait for a socket by itself. */
const RELAY = `
const socket = require("node:net").connect(process.argv[1]);
process.stdin.pipe(socket, { end: false });
socket.on("data", (bytes) => process.stdout.write(bytes, () => bytes.includes(10) && socket.destroy()));`;

function runSync(address: string, command: Command, input: Uint8Array): ProcessReply {
	const call = encode({ id: 0, name: "spawnSync", args: [command, input] as never[] });
	const options = { input: call, encoding: "utf8", env: {}, maxBuffer: Number.POSITIVE_INFINITY } as const;
	const { value, error } = decode(
		runOutsideScope(() => execFileSync(process.execPath, ["-e", RELAY, address], options)),
	);
	if (error !== undefined) throw new Error(error);
	return value as ProcessReply;
}

/** Has the parent run each command of this process, and plays the program here with what comes back. */
export function forwardCommands(
	address: string,
	parent: () => Remote<Commands>,
): CommandOutput & { delegate: Delegate } {
	const programs = new Map<number, ScriptedProcess>();
	let count = 0;

	function run(command: Command, program: ScriptedProcess): Promise<ProcessReply> {
		const id = ++count;
		programs.set(id, program);
		const ended = parent().spawn(id, command);
		program.stdin.on("data", (bytes) => parent().input(id, bytes)).on("end", () => parent().input(id, null));
		program.signal.addEventListener("abort", () => parent().kill(id, program.signal.reason));
		return ended.finally(() => programs.delete(id));
	}

	return {
		output: (id, stream, bytes) => void programs.get(id)?.[stream].write(bytes),
		delegate({ command, args, cwd, env }, { request: { detached, timeout }, isSync }) {
			const sent = { command, args, cwd, env, detached, timeout };
			return (_call, program) =>
				isSync ? runSync(address, sent, program.stdin.read() ?? Buffer.alloc(0)) : run(sent, program);
		},
	};
}
