/** The file of accepted findings that `--write-baseline` writes and `--baseline` reads. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { idOf, type RuleProblem } from "../report/findings.ts";
import { CheckError, messageOf } from "../system/error.ts";
import { relativePath } from "../system/paths.ts";
import { readText } from "../system/text.ts";
import { isRecord } from "../targets/manifest.ts";
import type { Staged } from "../targets/staged.ts";

const VERSION = 1;

interface Entry {
	readonly package: string;
	readonly file: string;
	readonly rule: string;
	readonly id: string;
	/** How many findings of the file have this id, which leaves lines out. */
	readonly count: number;
}

export interface Baseline {
	/** Leaves out the accepted problems. `gone` counts the accepted ones that this check looked for and didn't find. */
	apply(
		staged: Staged,
		problems: readonly RuleProblem[],
		isChecked: (rule: string) => boolean,
	): { left: RuleProblem[]; accepted: number; gone: number };
	/** Writes the file, if that was asked for. */
	finish(): void;
}

function isEntry(value: unknown): value is Entry {
	const texts = ["package", "file", "rule", "id"];
	return isRecord(value) && texts.every((key) => typeof value[key] === "string") && Number.isInteger(value.count);
}

function readEntries(path: string, remedy: string): Entry[] {
	const refusal = (reason: string): CheckError => new CheckError(`The baseline ${path} ${reason}. ${remedy}`);
	if (!existsSync(path)) throw refusal("does not exist");
	let data: unknown;
	try {
		data = JSON.parse(readText(path).trim() || `{ "baselineVersion": ${VERSION}, "findings": [] }`);
	} catch (error) {
		throw refusal(`can't be read (${messageOf(error)})`);
	}
	const { baselineVersion: version, findings } = isRecord(data) ? data : ({} as Record<string, unknown>);
	if (typeof version === "number" && version > VERSION)
		throw new CheckError(`The baseline ${path} has version ${version}, from a newer pi-testkit. Update pi-testkit.`);
	if (version !== VERSION || !Array.isArray(findings) || !findings.every(isEntry))
		throw refusal("is not one that pi-testkit wrote");
	return findings;
}

/** One entry a line, so that a diff shows which findings came and went. */
function writeEntries(path: string, entries: readonly Entry[]): void {
	const lines = entries.map((entry) => `\n\t\t${JSON.stringify(entry, ["package", "file", "rule", "id", "count"])}`);
	try {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, `{\n\t"baselineVersion": ${VERSION},\n\t"findings": [${lines.sort().join(",")}\n\t]\n}\n`);
	} catch (cause) {
		throw new CheckError(`Could not write the baseline ${path} (${messageOf(cause)}). Give another path.`, { cause });
	}
}

/** The file is read at once, so that a wrong path costs no check, and no other kind of file is written over. */
export function openBaseline(path: string, mode: "read" | "write"): Baseline {
	const stored =
		mode === "read"
			? readEntries(path, "Write it with --write-baseline.")
			: existsSync(path)
				? readEntries(path, "Remove it, or give another path.")
				: [];
	/** Entries that no check of this run has looked for, such as another package's, stay in the file. */
	const unchecked = new Set(stored);
	const found = new Map<string, Entry>();

	return {
		apply({ manifest, origin, target }, problems, isChecked) {
			const name = manifest?.data.name ?? (origin ? relativePath(dirname(resolve(path)), origin) || "." : target.label);
			const own = stored.filter((entry) => entry.package === name);
			const checked = own.filter(({ rule }) => isChecked(rule));
			for (const entry of checked) unchecked.delete(entry);

			const failing = problems.filter(({ severity }) => severity !== "note");
			const byId = Map.groupBy(failing, idOf);
			const accepted = new Set<RuleProblem>();
			for (const [id, alike] of byId) {
				const { file, rule } = alike[0] as RuleProblem;
				// With several versions of Pi, a package is checked several times.
				const count = Math.max(alike.length, found.get(`${name} ${id}`)?.count ?? 0);
				found.set(`${name} ${id}`, { package: name, file, rule, id, count });
				// Which of several is the new one can't be told, so all are shown.
				const allowed = mode === "write" ? count : (own.find((entry) => entry.id === id)?.count ?? 0);
				if (alike.length <= allowed) for (const problem of alike) accepted.add(problem);
			}
			const gone = checked.reduce((sum, { id, count }) => sum + Math.max(count - (byId.get(id)?.length ?? 0), 0), 0);
			const left = problems.filter((problem) => !accepted.has(problem));
			return { left, accepted: accepted.size, gone: mode === "read" ? gone : 0 };
		},
		finish() {
			const kept = [...unchecked].filter((entry) => !found.has(`${entry.package} ${entry.id}`));
			if (mode === "write") writeEntries(path, [...kept, ...found.values()]);
		},
	};
}
