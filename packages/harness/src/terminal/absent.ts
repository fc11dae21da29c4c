import type { FakeTerminal } from "./types.ts";

function refuse(): never {
	throw new TypeError("This fake Pi has no terminal. Ask for one: createFakePi({ terminal: true })");
}

const reject = async (): Promise<never> => refuse();

/** `pi.terminal` without the option. */
export function createAbsentTerminal(): FakeTerminal {
	return { type: reject, press: reject, resize: reject, waitFor: reject, text: refuse };
}
