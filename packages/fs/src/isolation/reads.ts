/** Shows an instance each whole file that its code reads, on the real disk too. */
import fs from "node:fs";
import { patch } from "../core/patch.ts";
import { createScopeSlot, type Scope } from "../core/scope.ts";
import { mapOutcome } from "./outcome.ts";
import { toPath } from "./plan.ts";

type Reader = (path: string, content: string | Buffer) => void;

const readers = createScopeSlot<Reader>("readers");

export function watchReads(scope: Scope, reader: Reader): void {
	readers.set(scope, reader);
}

export function patchReads(): void {
	const forms = [
		[fs, "readFileSync", "sync"],
		[fs, "readFile", "callback"],
		[fs.promises, "readFile", "promise"],
	] as const;
	for (const [owner, key, style] of forms) {
		patch(owner as object, key, "reads", (real, args) => {
			const reader = readers.current();
			const path = reader && toPath(args[0]);
			if (!path || (style === "callback" && typeof args.at(-1) !== "function")) return real(...args);
			return mapOutcome(style, real, args, (outcome, failed) => {
				if (!failed) reader(path, outcome as string | Buffer);
				return outcome;
			});
		});
	}
}
