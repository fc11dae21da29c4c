// Prints the DDL that a unified diff adds or removes. Usage: node extract-ddl.mjs [diff-file], or pipe the diff in.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseDiff } from "./parse-diff.mjs";
import { splitStatements } from "./split-statements.mjs";

const SQL_FILE = /\.(sql|ddl|psql|pgsql)$/i;
const DDL = /^(CREATE|ALTER|DROP|TRUNCATE|RENAME|COMMENT|GRANT|REVOKE|REINDEX)\b/i;
const EMBEDDED_DDL = /\b(CREATE|ALTER|DROP|TRUNCATE)\s+(UNIQUE\s+)?(TABLE|INDEX|VIEW|TYPE|SCHEMA|TRIGGER)\b/i;
const MIGRATION_PATH = /(^|\/)(migrat(e|ions?)|alembic)\//i;

/** The statements on one side of a file's diff that define the schema, or that wrap one that does. */
function ddlOf(file, side) {
	return file.hunks
		.flatMap((hunk) => splitStatements(hunk[side].lines.join("\n"), hunk[side].start))
		.filter(({ sql }) => DDL.test(sql) || (/^(DO|IF|BEGIN)\b/i.test(sql) && EMBEDDED_DDL.test(sql)));
}

/** Those of `statements` that `others` has no match for, whatever their indentation. */
function without(statements, others) {
	const key = ({ sql }) => sql.replace(/\s*\n\s*/g, " ");
	const unmatched = new Map();
	for (const other of others) unmatched.set(key(other), (unmatched.get(key(other)) ?? 0) + 1);
	return statements.filter((statement) => {
		const matches = unmatched.get(key(statement)) ?? 0;
		unmatched.set(key(statement), matches - 1);
		return matches <= 0;
	});
}

function changes(file) {
	const [before, after] = [ddlOf(file, "before"), ddlOf(file, "after")];
	const show = (verb, { sql, line }) => `-- ${verb}: ${file.path}:${line}\n${sql}`;
	return [
		...without(before, after).map((statement) => show("removed", statement)),
		...without(after, before).map((statement) => show("added", statement)),
	];
}

/** Why the file may change the schema in a way that is not printed, if it may. */
function reasonToRead({ path, hunks }) {
	if (SQL_FILE.test(path)) {
		if (hunks.length === 0) return "the diff doesn't show its text";
		return hunks.some(({ after }) => after.start > 1) ? "the diff shows only part of it" : undefined;
	}
	const hasDdl = hunks.some(({ changed }) => EMBEDDED_DDL.test(changed.join("\n")));
	return hasDdl || MIGRATION_PATH.test(path) ? "it may change the schema, but is not an SQL file" : undefined;
}

try {
	const [path = "-", ...extra] = process.argv.slice(2);
	if (extra.length > 0) throw new Error("Give one diff file, or pipe the diff in.");
	const files = parseDiff(
		new TextDecoder().decode(await buffer(path === "-" ? process.stdin : createReadStream(path))),
	);
	const blocks = [
		...files.filter((file) => SQL_FILE.test(file.path)).flatMap(changes),
		...files.filter(reasonToRead).map((file) => `-- read ${file.path}: ${reasonToRead(file)}`),
	];
	console.log(blocks.join("\n\n") || "-- no DDL in this diff");
} catch (error) {
	console.error(`extract-ddl: ${error.message}`);
	process.exitCode = 2;
}
