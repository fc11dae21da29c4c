import { createInterface } from "node:readline";
import type { Answer } from "../scenario.ts";
import type { Data } from "../transcript/types.ts";
import { until } from "../until.ts";
import type { PiProcess } from "./launch.ts";

export interface RpcClient {
	/** Resolves to the data of the response. */
	send(command: Data): Promise<Data>;
	/** Rejects if Pi ends first. */
	waitFor(what: string, holds: () => boolean): Promise<void>;
}

const DIALOGS = ["confirm", "select", "input", "editor"];

function responseTo({ kind, value }: Answer): Data {
	if (value === undefined) return { cancelled: true };
	return kind === "confirm" ? { confirmed: value } : { value };
}

/** Talks to `pi --mode rpc`. It adds all that Pi writes to `output`, and takes from `answers` for each dialog. */
export function connect({ child, ended }: PiProcess, answers: Answer[], output: Data[]): RpcClient {
	const write = (message: Data): void => void child.stdin.write(`${JSON.stringify(message)}\n`);
	let end: Awaited<typeof ended> | undefined;
	void ended.then((outcome) => {
		end = outcome;
	});

	createInterface({ input: child.stdout }).on("line", (line) => {
		const message: Data = JSON.parse(line);
		output.push(message);
		if (message.type !== "extension_ui_request" || !DIALOGS.includes(message.method as string)) return;
		const answer = answers.shift() ?? { kind: "confirm" };
		if (!answer.hold) write({ type: "extension_ui_response", id: message.id, ...responseTo(answer) });
	});

	async function waitFor(what: string, holds: () => boolean): Promise<void> {
		await until(what, () => holds() || end !== undefined);
		if (!holds()) throw new Error(`pi exited with ${end?.code} before ${what}:\n${end?.stderr}`);
	}

	return {
		waitFor,
		async send(command) {
			const id = crypto.randomUUID();
			const response = (): Data | undefined => output.find((message) => message.id === id);
			write({ ...command, id });
			await waitFor(`its response to ${command.type}`, () => response() !== undefined);
			const { success, error, data } = response() as Data;
			if (!success) throw new Error(`pi refused ${command.type}: ${error}`);
			return data as Data;
		},
	};
}
