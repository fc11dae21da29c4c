/** SQLite opens its files natively, so it is given the path that `node:fs` would use. */
import fs from "node:fs";
import { withoutWarnings } from "../core/experimental.ts";
import { patch } from "../core/patch.ts";
import { currentScope } from "../core/scope.ts";
import { toPath } from "./plan.ts";
import { route } from "./route.ts";
import { guardWrite, refusedTarget } from "./write-guard.ts";

/** Undefined for what names no file, such as ":memory:". */
function locate(location: unknown): { given: string; path: string } | undefined {
	const given = toPath(location);
	if (!given || given === ":memory:" || given.startsWith("file:")) return undefined;
	const path = route(given, { follows: true, writes: true });
	if (typeof path === "string") return { given, path };
	const scope = currentScope();
	if (scope) throw scope.fault({ code: "needs-disk", user: "sqlite", path: given });
	return undefined;
}

export function patchSqlite(): void {
	const sqlite: object | undefined = withoutWarnings(() => process.getBuiltinModule("node:sqlite"));
	if (!sqlite) return;
	patch(sqlite, "DatabaseSync", "workspace", (real, [location, ...rest]) => {
		const file = locate(location);
		if (!file) return real(location, ...rest);
		if (!fs.existsSync(file.path)) guardWrite("DatabaseSync", file.given, file.path, true);
		// An extension may read a database that it ships with, although it doesn't ask for `readOnly`.
		else if (refusedTarget(file.given, file.path, true)) return real(file.path, { ...Object(rest[0]), readOnly: true });
		return real(file.path, ...rest);
	});
	patch(sqlite, "backup", "workspace", (real, [database, location, ...rest]) => {
		const file = locate(location);
		if (file) guardWrite("backup", file.given, file.path, true);
		return real(database, file?.path ?? location, ...rest);
	});
}
