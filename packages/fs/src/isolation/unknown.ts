/** A function that a later Node adds to its file modules would reach the real disk, so an instance may not call it. */
import fs from "node:fs";
import { patch } from "../core/patch.ts";
import { requirePermit } from "./permits.ts";
import { SIGNATURES } from "./signatures.ts";
import { loadSqlite } from "./sqlite.ts";

const PATCHED = [
	...Object.keys(SIGNATURES),
	...["glob", "mkdtempDisposable", "mkstemp", "openAsBlob", "unwatchFile", "watch", "watchFile"],
];

/** These take no path, or reach their file through the patched functions. */
const HARMLESS = [
	...["Dir", "Dirent", "Stats", "_toUnixTimestamp"],
	...["createReadStream", "ReadStream", "FileReadStream"],
	...["createWriteStream", "WriteStream", "FileWriteStream", "Utf8Stream"],
];

const OF_SQLITE = ["Database", "DatabaseSync", "Session", "Statement", "StatementSync", "backup"];

/** The functions of this Node's file modules that the kit doesn't know, each under a name such as `fs.mkfifoSync`. */
export function unknownFunctions(): { owner: object; key: string; name: string }[] {
	const modules: [string, object, string[]][] = [
		["fs", fs, [...PATCHED, ...PATCHED.map((name) => `${name}Sync`), ...HARMLESS]],
		["fs.promises", fs.promises, PATCHED],
		["sqlite", loadSqlite() ?? {}, OF_SQLITE],
	];
	return modules.flatMap(([module, owner, known]) =>
		Object.keys(owner)
			.filter((key) => !known.includes(key) && typeof Reflect.get(owner, key) === "function")
			.map((key) => ({ owner, key, name: `${module}.${key}` })),
	);
}

export function refuseUnknownFunctions(): void {
	for (const { owner, key, name } of unknownFunctions()) {
		patch(owner, key, "workspace", (real, args) => {
			requirePermit({ user: "function", name, call: key });
			return real(...args);
		});
	}
}
