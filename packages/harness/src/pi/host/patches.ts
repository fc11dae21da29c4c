/** How the code outside this folder gets between Pi's parts, without naming a private one. */
import { type Around, patch } from "@pi-testkit/fs/internal";
import { functionsAround } from "../../core/origin/function.ts";
import type { Member } from "./contract.ts";

/** `patch`, for the methods that the contract lists and no others. */
export const patchPi: <Owner extends object, Name extends Member>(
	owner: Owner,
	name: Name,
	purpose: string,
	around: Around<Owner, Name>,
) => () => void = patch;

/** The private methods that other folders patch. */
export const PRIVATE = {
	/** Of a `SessionManager`. It gets each new entry, before that is saved. */
	addEntry: "_appendEntry",
	/** Of a `DefaultResourceLoader`. It imports extensions' files, and runs their factories. */
	loadFiles: "loadExtensionPaths",
	/** Of an `ExtensionRunner` and its runtime. It throws once their session has ended. */
	refuseStale: "assertActive",
} as const satisfies Record<string, Member>;

/**
 * The function that an extension gave to `pi.on`. Pi keeps only a wrapper, and this is the one function that the wrapper
 * closes over, whatever its name. Only the line that a message names depends on it.
 */
export function givenHandler(wrapper: object): object {
	const [handler, another] = functionsAround(wrapper)?.filter((found) => found !== wrapper) ?? [];
	return handler && !another ? handler : wrapper;
}
