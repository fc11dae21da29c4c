import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createFakePi, type FakePiOptions } from "../../src/index.ts";
import { PLACES, type Place } from "./places.ts";

// For a longer search, set VALUE_RUNS to the number of wrong values to try in each place.
const WRONG = [undefined, null, 5, 5n, true, "text", [], [5], {}, { text: "text" }];

/** The paths of a value's parts, its own included. */
function pathsOf(value: unknown): string[][] {
	const parts = typeof value === "object" && value !== null ? Object.entries(value) : [];
	return [[], ...parts.flatMap(([key, part]) => pathsOf(part).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest]: string[], part: unknown) {
	if (key === undefined) return structuredClone(part);
	return Object.assign(value, { [key]: replaced(value[key], rest, part) });
}

/** The codes of an instance's faults, in order, and whether its call was rejected. */
async function run({ register, act }: Place, value: unknown, options: FakePiOptions) {
	const pi = await createFakePi({ ...options, extensions: [(api) => register(api, value)] });
	const [{ status }] = await Promise.allSettled([act(pi, Boolean(options.terminal))]);
	await Promise.allSettled([pi.dispose()]);
	return { status, codes: pi.errors.map(({ code }) => code) };
}

async function verdictOn(place: Place, make: () => unknown) {
	const plain = await run(place, make(), {});
	const drawn = await run(place, make(), { terminal: true });
	expect(plain.codes[0], "the first fault without a terminal").toBe(drawn.codes[0]);
	if (plain.codes[0] === "value-invalid") {
		// A value whose fault is allowed goes on to Pi's screen, which must then break on it.
		const { codes } = await run(place, make(), { terminal: true, allowFaults: ["value-invalid"] });
		expect(new Set(codes).size, "the kinds of fault once the value reaches Pi").toBeGreaterThan(1);
	}
	return plain;
}

test.each(Object.entries(PLACES))("%s has the same verdict with and without a terminal", async (_, place) => {
	expect(await verdictOn(place, place.right)).toEqual({ status: "fulfilled", codes: [] });
	const paths = pathsOf(place.right());
	await fc.assert(
		fc.asyncProperty(fc.constantFrom(...paths), fc.constantFrom(...WRONG), async (path, part) => {
			await verdictOn(place, () => replaced(place.right(), path, part));
		}),
		{ seed: 1, numRuns: Number(process.env.VALUE_RUNS ?? Math.min(paths.length, 3)) },
	);
});
