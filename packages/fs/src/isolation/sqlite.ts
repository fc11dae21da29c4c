/** SQLite opens its files natively, so it is given the path that `node:fs` would use. */
import fs from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { withoutWarnings } from "../core/node-private.ts";
import { type AnyFunction, patch } from "../core/patch.ts";
import { currentScope } from "../core/scope.ts";
import { toPath } from "./plan.ts";
import { route } from "./route.ts";
import { guardWrite, refusedTarget } from "./write-guard.ts";

interface DatabaseFile {
	/** The path as it was written. */
	readonly given: string;
	/** Where that leads on the real disk. */
	readonly path: string;
	/** What SQLite is to open: that path, or a `file:` URI for it. */
	readonly location: string;
}

/** Undefined for what names no file, such as ":memory:". */
function locate(location: unknown): DatabaseFile | undefined {
	const name = toPath(location);
	if (!name || /^(?:file:)?:memory:|^file:.*[?&]mode=memory/.test(name)) return undefined;
	const [, uri, query = ""] = /^file:([^?#]*)(.*)$/s.exec(name) ?? [];
	const given = uri?.startsWith("//") ? fileURLToPath(`file:${uri}`) : uri ? decodeURIComponent(uri) : name;
	const path = route(given, { follows: true, writes: true });
	const scope = currentScope();
	if (typeof path !== "string") {
		if (scope) throw scope.fault({ code: "needs-disk", user: "sqlite", path: given });
		return undefined;
	}
	if (uri === undefined) return { given, path, location: path };
	return { given, path, location: path === given ? name : pathToFileURL(path).href + query };
}

function locateForWriting(call: string, location: unknown): unknown {
	const file = locate(location);
	if (file) guardWrite(call, file.given, file.path, { follows: true });
	return file?.location ?? location;
}

/** The two statements that name a file. */
const BEFORE_FILE = /(ATTACH|VACUUM)(?:\s+DATABASE|(?:\s+\w+)?\s+INTO)?\s*/.source;
const FILE_IN_SQL = new RegExp(`((?:^|;)\\s*${BEFORE_FILE})'((?:[^']|'')*)'`, "gi");
const FILE_AS_PARAMETER = new RegExp(`^\\s*${BEFORE_FILE}(?:\\?|[:@$](\\w+))`, "i");

function locateInSql(sql: string): string {
	return sql.replace(FILE_IN_SQL, (_, start, statement, quoted) => {
		const location = locateForWriting(statement.toUpperCase(), quoted.replaceAll("''", "'"));
		return `${start}'${String(location).replaceAll("'", "''")}'`;
	});
}

/** For a prepared statement such as `VACUUM INTO ?`, whose file is its first parameter or a named one. */
function locateParameter(statement: object, sql: string): void {
	const [, call, name] = FILE_AS_PARAMETER.exec(sql) ?? [];
	if (!call) return;
	function locateFirst(values: unknown, at = 0): unknown {
		if (at > 0) return values;
		if (Array.isArray(values)) return values.map(locateFirst);
		if (typeof values === "string") return locateForWriting(String(call).toUpperCase(), values);
		if (!name || !values) return values;
		const named = Object.entries(values);
		return Object.fromEntries(
			named.map(([key, value]) => [key, key.replace(/^[:@$]/, "") === name ? locateFirst(value) : value]),
		);
	}
	for (const method of ["run", "get", "all", "iterate", "bind"].filter((one) => one in statement)) {
		patch(statement, method, "workspace", (real, args) => real(...args.map(locateFirst)));
	}
}

/** Patches a function whose argument at `index` is the file of a backup. */
function patchBackup(owner: object, name: string, index: number): void {
	if (typeof Reflect.get(owner, name) !== "function") return;
	patch(owner, name, "workspace", (real, args) =>
		real(...args.map((value, at) => (at === index ? locateForWriting("backup", value) : value))),
	);
}

/**
 * Patches a class whose first argument is the database's file.
 * @param asReadOnly Changes the arguments so that the file is opened read-only, where that is known to be possible.
 */
function patchDatabase(owner: object, name: string, asReadOnly: (args: unknown[]) => unknown[] | undefined): void {
	const { prototype } = Reflect.get(owner, name) as AnyFunction;
	patch(owner, name, "workspace", (real, given) => {
		const file = locate(given[0]);
		if (!file) return real(...given);
		const args = given.with(0, file.location);
		// An extension may read a database that it ships with, although it doesn't ask for read-only.
		const readOnly = fs.existsSync(file.path) && refusedTarget(file.given, file.path, true) && asReadOnly(args);
		if (!readOnly) guardWrite(name, file.given, file.path, { follows: true });
		return real(...(readOnly || args));
	});
	for (const method of ["exec", "prepare"]) {
		if (!Object.getOwnPropertyDescriptor(prototype, method)?.configurable) continue;
		patch(prototype as object, method, "workspace", (real, args) => {
			if (!currentScope() || typeof args[0] !== "string") return real(...args);
			const result = real(...args.with(0, locateInSql(args[0])));
			if (method === "prepare") locateParameter(result as object, args[0]);
			return result;
		});
	}
}

/** better-sqlite3, sqlite3 and their forks all export these two classes. */
export function isSqliteAddon(exports: object): boolean {
	return ["Database", "Statement"].every((name) => typeof Reflect.get(exports, name) === "function");
}

export function patchSqliteAddon(addon: object): void {
	const { prototype } = Reflect.get(addon, "Database") as AnyFunction;
	// better-sqlite3's fourth argument is `readonly`.
	patchDatabase(addon, "Database", (args) => (typeof args[3] === "boolean" ? args.with(3, true) : undefined));
	if (Object.getOwnPropertyDescriptor(prototype, "backup")?.configurable) patchBackup(prototype, "backup", 2);
	if (Reflect.get(addon, "Backup")) patchBackup(addon, "Backup", 1);
}

export const loadSqlite = (): object | undefined => withoutWarnings(() => process.getBuiltinModule("node:sqlite"));

export function patchSqlite(): void {
	const sqlite = loadSqlite();
	if (!sqlite) return;
	const isAliased = "Database" in sqlite;
	const name = isAliased ? "Database" : "DatabaseSync";
	patchDatabase(sqlite, name, ([location, options]) => [location, { ...Object(options), readOnly: true }]);
	if (isAliased) Object.assign(sqlite, { DatabaseSync: sqlite.Database });
	patchBackup(sqlite, "backup", 1);
}
