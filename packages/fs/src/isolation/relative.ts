/** The system gets a relative path in its absolute form. Results and errors must still show it as Node would. */
import fs from "node:fs";
import { join, relative } from "node:path";
import type { AnyFunction } from "../core/patch.ts";
import { isWindows } from "../core/platform.ts";
import { mapOutcome, type Style } from "./outcome.ts";
import type { Plan } from "./plan.ts";
import type { CallName } from "./signatures.ts";

/** Makes a call that a plan has found to be on the real disk. */
export function callOnDisk(name: CallName, style: Style, real: AnyFunction, { args, relatives }: Plan): unknown {
	const [first] = relatives;
	if (!first) return real(...args);
	const restore = (text: string) =>
		relatives.reduce((each, path) => each.replace(path.absolute, () => path.given), text);
	return mapOutcome(style, real, args, (outcome, failed) => {
		if (failed) {
			// On Windows, Node's errors have absolute paths.
			if (isWindows) return outcome;
			const error = Object(outcome);
			for (const key of ["message", "path", "dest"])
				if (typeof error[key] === "string") error[key] = restore(error[key]);
		} else if (name === "mkdtemp" && typeof outcome === "string") return restore(outcome);
		else if (name === "readdir") {
			for (const entry of outcome as unknown[]) {
				if (!(entry instanceof fs.Dirent)) break;
				const below = relative(first.absolute, entry.parentPath);
				entry.parentPath = below ? join(first.given, below) : first.given;
			}
		}
		return outcome;
	});
}
