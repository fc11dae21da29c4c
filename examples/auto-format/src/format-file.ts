import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { SessionScope } from "@pi-testkit/sdk";
import { chooseFormatters } from "./choose.ts";
import type { Consent } from "./consent.ts";
import type { Job } from "./formatter.ts";
import { isRepository, type Target } from "./paths.ts";
import { whyUnsafe } from "./unsafe.ts";

export type Result =
	| { kind: "unchanged" }
	| { kind: "reformatted"; by: string }
	| { kind: "syntax-error"; by: string; message: string }
	| { kind: "missing" | "untrusted" | "disabled" | "unsafe" | "unformatted"; message: string };

export interface Change extends Target {
	/** The file's text before an edit. It has none if the model wrote all of it. */
	original: string | undefined;
}

const TIME_LIMIT_MS = 15_000;

/** Formats the file with the first formatter that is switched on for it. Throws if that one fails. */
export async function formatFile(
	change: Change,
	ctx: ExtensionContext,
	{ scope, consent }: { scope: SessionScope; consent: Consent },
): Promise<Result> {
	const { file, folders, root, original } = change;
	const choices = chooseFormatters(change);
	const before = readFileSync(file);
	if (choices === "none" || !isUtf8(before)) return { kind: "unchanged" };
	if (choices.length === 0) return { kind: "missing", message: "This project uses neither Prettier nor Biome." };
	const unsafe = whyUnsafe(file, String(before));
	if (unsafe) return { kind: "unsafe", message: unsafe };

	const { signal } = ctx;
	for (const { formatter, cwd } of choices) {
		const { name: by, package: name } = formatter;
		const installed = folders.map((folder) => join(folder, "node_modules", name)).find(existsSync);
		if (!installed) {
			return { kind: "missing", message: `This project uses ${by}, which isn't in its node_modules. Install ${name}.` };
		}
		// A yes for this project is none for a repository that was cloned into it. Each may bring the code that runs.
		for (const project of folders.filter((folder) => folder === root || isRepository(folder))) {
			if (await consent.ask(ctx, project, by)) continue;
			const remedy = `To allow it, run /autoformat trust in a Pi that you start in ${project}.`;
			return { kind: "untrusted", message: `You haven't allowed this project's ${by} to run. ${remedy}` };
		}

		const node: Job["node"] = (args, input) => scope.exec("node", args, { cwd, input, signal, timeout: TIME_LIMIT_MS });
		const job = { ...change, text: String(before), installed, cwd, node };
		try {
			const outcome = await formatter.format(job);
			if (outcome.kind === "disabled") continue;
			if (outcome.kind === "syntax-error") return { ...outcome, by };
			if (outcome.kind === "skipped" || outcome.text === job.text) return { kind: "unchanged" };
			if (original !== undefined && !(await formatter.keeps({ ...job, text: original }))) {
				return { kind: "unformatted", message: `It wasn't formatted before, so ${by} would change other lines too.` };
			}
			return replace(file, before, outcome.text) ? { kind: "reformatted", by } : { kind: "unchanged" };
		} catch (error) {
			throw new Error(`${by} failed: ${(error as Error).message}`, { cause: error });
		}
	}
	return { kind: "disabled", message: "Biome's config disables its formatter for this file." };
}

/** Writes only if the file is still what the formatter was given: an editor or a command may have changed it since. */
function replace(file: string, before: Buffer, after: string): boolean {
	if (!existsSync(file) || !readFileSync(file).equals(before)) return false;
	writeFileSync(file, after);
	return true;
}
