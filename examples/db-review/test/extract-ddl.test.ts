import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";

const SCRIPT = fileURLToPath(new URL("../skills/db-review/scripts/extract-ddl.mjs", import.meta.url));

const extract = (input: string | Buffer, ...args: string[]) =>
	spawnSync(process.execPath, [SCRIPT, ...args], { input, encoding: "utf8" });

/** The diff that creates a file. */
function creating(path: string, text: string) {
	const lines = text.split("\n").map((line) => `+${line}\n`);
	return `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n${lines.join("")}`;
}

test("the model can run the skill's command on a real repository", async ({ createPi, skip }) => {
	skip("WINECONFIGDIR" in process.env, "Wine has neither bash nor git.");
	const table = (columns: string) => `CREATE TABLE orders (\n  ${columns}\n);`;
	const pi = await createPi({
		storage: "disk",
		files: { "db/café 1.sql": `-- Orders\n${table("id int")}\nCREATE INDEX kept ON orders (id);\n` },
	});
	pi.processes.allow(/^git /);
	await pi.callTool("bash", { command: "git init --quiet && git add ." });
	pi.fs.write("db/café 1.sql", `${table("id bigint")}\nCREATE INDEX kept ON orders (id);\n`);

	const { text } = await pi.callTool("bash", { command: `git diff --unified=100000 | node "${SCRIPT}"` });

	expect(text.trim()).toBe(
		`-- removed: db/café 1.sql:2\n${table("id int")}\n\n-- added: db/café 1.sql:1\n${table("id bigint")}`,
	);
});

test.for([
	["a semicolon in a string", "COMMENT ON TABLE a IS 'it''s; C:\\';"],
	["MySQL's escaped quote", "ALTER TABLE `a;b` COMMENT 'it\\'s; fine';"],
	["a semicolon in a comment", "alter table a -- don't; stop\n  add b int /* ; */;"],
	["a function's body", "CREATE FUNCTION f() RETURNS void AS $fn$ BEGIN DROP TABLE a; END $fn$ LANGUAGE plpgsql;"],
	["a trigger's body", "CREATE TRIGGER t AFTER INSERT ON a BEGIN\n  SELECT CASE WHEN 1 THEN 2 END;\nEND;"],
	["a DO block", "DO $$ BEGIN ALTER TABLE a ADD b int; END $$;"],
])("keeps a statement with %s whole", ([, sql]) => {
	const diff = creating("1.sql", `BEGIN; INSERT INTO log VALUES ('DROP TABLE x;');\n${sql}\nDROP VIEW v`);

	const [first, second, ...rest] = extract(diff)
		.stdout.split(/^-- added: 1\.sql:\d+\n/m)
		.slice(1);

	expect([first, second, rest]).toEqual([`${sql}\n\n`, "DROP VIEW v\n", []]);
});

test("follows MySQL's DELIMITER", () => {
	const routine = "CREATE PROCEDURE p() BEGIN SELECT 1; END";

	const { stdout } = extract(creating("1.sql", `DELIMITER $$\n${routine}$$\nDELIMITER ;\nDROP TABLE a;`));

	expect(stdout).toBe(`-- added: 1.sql:2\n${routine};\n\n-- added: 1.sql:4\nDROP TABLE a;\n`);
});

test("reads a diff with a byte order mark, CRLF and colours", () => {
	const diff = creating("1.sql", "\ufeffDROP TABLE a;").replace(/.+/g, "\x1b[32m$&\x1b[m\r");

	expect(extract(`\ufeff${diff}`).stdout).toBe("-- added: 1.sql:1\nDROP TABLE a;\n");
});

test.for([
	["", "-- no DDL in this diff"],
	[creating("seed.sql", "INSERT INTO a VALUES (1);"), "-- no DDL in this diff"],
	[creating("db/migrate/1.rb", "drop_table :a"), "-- read db/migrate/1.rb: it may change the schema"],
	[creating("setup.py", 'run("DROP TABLE a")'), "-- read setup.py: it may change the schema"],
	["--- a/1.sql\n+++ b/1.sql\n@@ -9 +9 @@\n-  id int,\n+  id text,\n", "-- read 1.sql: the diff shows only part"],
	["diff --git a/1.sql b/1.sql\nBinary files a/1.sql and b/1.sql differ\n", "-- read 1.sql: the diff doesn't show"],
] as const)("says what it did not find, or could not see: %#", ([diff, note]) => {
	expect(extract(diff)).toMatchObject({ status: 0, stdout: expect.stringContaining(note) });
});

test.for([
	["plain SQL", "DROP TABLE a;", "not a unified diff"],
	["UTF-16", Buffer.from(creating("1.sql", "DROP TABLE a;"), "utf16le"), "not a unified diff in UTF-8"],
	[
		"lines that end in CR",
		`diff -u a b\n${creating("1.sql", "DROP TABLE a;")}`.replaceAll("\n", "\r"),
		"not a unified",
	],
	["a diff that is cut short", "--- /dev/null\n+++ b/1.sql\n@@ -0,0 +1,2 @@\n+DROP TABLE a;\n", "Line 5"],
] as const)("refuses %s", ([, input, message]) => {
	expect(extract(input)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("names a file that it can't read", () => {
	expect(extract("", "missing.diff")).toMatchObject({ status: 2, stderr: expect.stringContaining("missing.diff") });
});
