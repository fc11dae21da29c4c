import { InvalidArgumentError } from "commander";

/** Makes the parser of an option whose value is a number. */
export function toNumber(accepts: (value: number) => boolean, expected: string): (text: string) => number {
	return (text) => {
		if (text.trim() === "" || !accepts(Number(text))) throw new InvalidArgumentError(`Give ${expected}.`);
		return Number(text);
	};
}

export const toTimeLimit = toNumber((value) => value > 0, "a number of seconds above 0");
