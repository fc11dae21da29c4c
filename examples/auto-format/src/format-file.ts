import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chooseFormatters } from "./choose.ts";
import type { Target } from "./paths.ts";

export type Result =
	| { kind: "unchanged" }
	| { kind: "reformatted"; by: string }
	| { kind: "syntax-error"; by: string; message: string }
	| { kind: "missing" | "disabled"; message: string };

/** Formats the file with the first formatter that is switched on for it. Throws if that one fails. */
export async function formatFile(target: Target, signal?: AbortSignal): Promise<Result> {
	const choices = chooseFormatters(target);
	const before = readFileSync(target.file);
	if (choices === "none" || !isUtf8(before)) return { kind: "unchanged" };
	if (choices.length === 0) {
		return { kind: "missing", message: "This project uses neither Prettier nor Biome, so nothing is formatted." };
	}

	for (const { formatter, cwd } of choices) {
		const { name: by, package: name } = formatter;
		const installed = target.folders.map((folder) => join(folder, "node_modules", name)).find(existsSync);
		if (!installed) {
			return { kind: "missing", message: `This project uses ${by}, which isn't in its node_modules. Install ${name}.` };
		}

		const outcome = await formatter
			.format({ ...target, text: String(before), installed, cwd, signal })
			.catch((error) => {
				throw new Error(`${by} failed: ${error.message}`, { cause: error });
			});
		if (outcome.kind === "disabled") continue;
		if (outcome.kind === "syntax-error") return { ...outcome, by };
		const changed = outcome.kind === "formatted" && replace(target.file, before, Buffer.from(outcome.text));
		return changed ? { kind: "reformatted", by } : { kind: "unchanged" };
	}
	return { kind: "disabled", message: "Biome's config disables its formatter for this file." };
}

/** Writes only if the file is still what the formatter was given: an editor or a command may have changed it since. */
function replace(file: string, before: Buffer, after: Buffer): boolean {
	if (after.equals(before) || !existsSync(file) || !readFileSync(file).equals(before)) return false;
	writeFileSync(file, after);
	return true;
}
