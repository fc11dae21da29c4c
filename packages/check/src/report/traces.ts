import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CheckError, messageOf } from "../system/error.ts";
import type { Finding, Result } from "./schema.ts";

/** Returns the copy's path. */
export function copyTrace(page: string, folder: string, name: string): string {
	const path = join(folder, `${name}.html`);
	try {
		mkdirSync(folder, { recursive: true });
		copyFileSync(page, path);
		return path;
	} catch (cause) {
		const problem = `Could not write a trace to ${folder} (${messageOf(cause)}).`;
		throw new CheckError(`${problem} Give --write-traces a folder.`, { cause });
	}
}

/** Copies each finding's page out of the checker's temp folder. Returns the findings, with the copies' paths. */
export function writeTraces(folder: string, { target, piVersion, findings }: Result): Finding[] {
	return findings.map((finding) => {
		const { rule, file, line, code, conditions, trace } = finding;
		if (!trace) return finding;
		const hash = createHash("sha256").update(JSON.stringify([target, piVersion, file, line, code, conditions]));
		return { ...finding, trace: copyTrace(trace, folder, `${rule}-${hash.digest("hex").slice(0, 6)}`) };
	});
}
