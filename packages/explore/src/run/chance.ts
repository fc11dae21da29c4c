/** Makes an instance's random numbers follow a seed, so that an id which one run saw is there again in the next. */
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { createScopeSlot, patch, processWide, type Scope } from "@pi-testkit/fs/internal";
import { currentExtension } from "@pi-testkit/harness/internal";
import { type Chance, createChance } from "../core/values.ts";

const chances = createScopeSlot<() => Chance>("chance");
/** No id is longer. The rest of a larger buffer keeps what Node has put there. */
const MAX_BYTES = 4096;

function fill<View extends ArrayBufferView>(view: View, { below }: Chance): View {
	const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
	for (let index = 0; index < Math.min(bytes.length, MAX_BYTES); index++) bytes[index] = below(256);
	return view;
}

function uuidOf(chance: Chance): string {
	const digits = fill(Buffer.alloc(16), chance).toString("hex");
	return digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-");
}

function patchRandomness(): void {
	function seed(owner: object, name: string, replace: (real: never, chance: Chance) => unknown): void {
		patch(owner, name, "chance", (real, args) => {
			const [value, chance] = [real(...args), chances.current()?.()];
			// With a callback there is no value.
			return chance && value !== undefined ? replace(value as never, chance) : value;
		});
	}
	seed(Math, "random", (_, { next }) => next());
	seed(crypto, "randomBytes", fill);
	seed(crypto, "randomUUID", (_, chance) => uuidOf(chance));
	seed(globalThis.crypto, "getRandomValues", fill);
	seed(globalThis.crypto, "randomUUID", (_, chance) => uuidOf(chance));
	syncBuiltinESMExports();
}

/**
 * Returns the way to begin a step. Its numbers depend on the step and on how often it has been done, and not on the
 * other steps, which shrinking leaves out. Pi's own are apart from the extensions', so that another Pi changes none.
 */
export function seedChance(scope: Scope, salt: string): (step: unknown) => void {
	const times = new Map<string, number>();
	let [ofPi, ofExtensions] = [createChance(salt), createChance(salt)];
	processWide("chance", patchRandomness);
	chances.set(scope, () => (currentExtension() === undefined ? ofPi : ofExtensions));
	return (step) => {
		const key = JSON.stringify(step);
		times.set(key, (times.get(key) ?? 0) + 1);
		[ofPi, ofExtensions] = ["pi", "extensions"].map((whose) =>
			createChance([salt, whose, key, times.get(key)].join()),
		) as [Chance, Chance];
	};
}
