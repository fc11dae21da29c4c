const TOKEN = new RegExp(
	[
		// Whitespace and comments, with MySQL's "#" lines and psql's backslash commands.
		/(?<blank>\s+|--.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|^[#\\].*)/,
		/^DELIMITER[ \t]+(?<delimiter>\S+)/,
		/(?<go>^GO[ \t]*$)/,
		/E'(?:[^'\\]+|\\[\s\S]|'')*'?/,
		// A backslash escapes a quote in MySQL and not in PostgreSQL. In the middle of a word it can only be MySQL's.
		/'(?:[^'\\]+|\\'(?=\w)|\\)*'?|"[^"]*"?|`[^`]*`?/,
		/\$(?<tag>[a-z_]\w*|)\$[\s\S]*?\$\k<tag>\$/,
		/END\s+(?:IF|LOOP|WHILE|REPEAT|CASE)\b|\w+|[\s\S]/,
	]
		.map(({ source }) => source)
		.join("|"),
	"imy",
);
const ROUTINE = /^CREATE\s+(?:(?:OR\s+\w+|TEMP\w*)\s+)?(?:TRIGGER|FUNCTION|PROCEDURE)\b/i;

/** Splits SQL into `{ sql, line }` statements, at no semicolon inside a string, a comment or a routine's body. */
export function splitStatements(text, firstLine) {
	const statements = [];
	let delimiter = ";";
	let line = firstLine;
	let current;
	let depth = 0;

	for (let offset = 0; offset < text.length; ) {
		TOKEN.lastIndex = offset;
		const ends = text.startsWith(delimiter, offset) && (depth <= 0 || delimiter !== ";");
		const { 0: token, groups = {} } = ends ? [delimiter] : TOKEN.exec(text);

		if (ends || groups.go || groups.delimiter) {
			if (ends && current) current.sql += ";";
			delimiter = groups.delimiter ?? delimiter;
			current = undefined;
			depth = 0;
		} else if (current) {
			current.sql += token;
			if (/^(BEGIN|CASE)$/i.test(token) && ROUTINE.test(current.sql)) depth++;
			else if (/^END(\s+CASE)?$/i.test(token)) depth--;
		} else if (!groups.blank) {
			current = { sql: token, line };
			statements.push(current);
		}
		line += token.split("\n").length - 1;
		offset += token.length;
	}
	return statements.map((statement) => ({ ...statement, sql: statement.sql.trimEnd() }));
}
