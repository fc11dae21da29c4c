/** Calls between an instance and a child process: one line of JSON for each call, and one for its result. */
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { messageOf } from "../../core/values/text.ts";

type Functions<Api> = Record<keyof Api, (...args: never[]) => unknown>;

/** The other side's functions. A call that the other side doesn't live to answer never settles. */
export type Remote<Api extends Functions<Api>> = {
	[Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>>;
};

interface Packet {
	id: number;
	/** The function to call. A packet without it is the result of the call with the same id. */
	name?: string;
	args?: never[];
	value?: unknown;
	error?: string;
}

/** Keeps bytes and errors, which JSON would mangle. */
function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
	const given = this[key];
	if (given instanceof Uint8Array) return { $bytes: Buffer.from(given).toString("base64") };
	if (given instanceof Error) return { $error: { message: given.message, stack: given.stack } };
	return typeof value === "bigint" ? String(value) : value;
}

function revive(_key: string, value: { $bytes?: string; $error?: object } | null): unknown {
	if (typeof value?.$bytes === "string") return Buffer.from(value.$bytes, "base64");
	return value?.$error ? Object.assign(new Error(), value.$error) : value;
}

export const encode = (packet: Packet): string => `${JSON.stringify(packet, replace)}\n`;
export const decode = (line: string): Packet => JSON.parse(line, revive);

/** The socket keeps its process alive only while a call waits for its result. */
export function createLink<Api extends Functions<Api>>(socket: Socket, own: object): Remote<Api> {
	const waiting = new Map<number, PromiseWithResolvers<unknown>>();
	let calls = 0;

	async function receive({ id, name, args = [], value, error }: Packet): Promise<void> {
		if (name === undefined) {
			const call = waiting.get(id);
			if (waiting.delete(id) && waiting.size === 0) socket.unref();
			return error === undefined ? call?.resolve(value) : call?.reject(new Error(error));
		}
		try {
			socket.write(encode({ id, value: await Reflect.get(own, name)(...args) }));
		} catch (thrown) {
			socket.write(encode({ id, error: messageOf(thrown) }));
		}
	}

	function call(name: string, ...args: never[]): Promise<unknown> {
		const result = Promise.withResolvers();
		socket.ref().write(encode({ id: ++calls, name, args }));
		waiting.set(calls, result);
		return result.promise;
	}

	// Either side may be killed, even in the middle of a line. The socket then closes, which is all there is to know.
	const ignore = (): void => {};
	createInterface(socket.unref().on("error", ignore))
		.on("error", ignore)
		.on("line", (line) => void (socket.readableEnded || receive(decode(line))));
	return new Proxy({} as Remote<Api>, { get: (_, name) => call.bind(undefined, String(name)) });
}
