import { stripVTControlCharacters } from "node:util";

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const BINARY_FILE = /^Binary files (.+) and (.+) differ$/;

/** Reads a unified diff as `{ path, hunks }` for each file. A hunk has its `before`, `after` and `changed` lines. */
export function parseDiff(text) {
	const lines = stripVTControlCharacters(text)
		.replace(/\r?\n$/, "")
		.split(/\r*\n/);
	const files = [];
	for (let index = 0; index < lines.length; index++) {
		const line = lines[index];
		if (line.startsWith("+++ ") && lines[index - 1]?.startsWith("--- ")) {
			files.push({ path: pathOf(lines[index - 1].slice(4), line.slice(4)), hunks: [] });
		} else if (BINARY_FILE.test(line)) {
			files.push({ path: pathOf(...BINARY_FILE.exec(line).slice(1)), hunks: [] });
		} else if (line.startsWith("@@")) {
			if (!HUNK_HEADER.test(line) || files.length === 0) throw damaged(index);
			const { hunk, end } = readHunk(lines, index);
			files.at(-1).hunks.push(hunk);
			index = end;
		}
	}
	// Only a diff of renames, modes or empty files has no hunk.
	const hunkless = lines.some((line) => line.startsWith("diff ")) && !text.includes("@@ -");
	if (files.length === 0 && text.trim() && !hunkless) {
		throw new Error("The input is not a unified diff in UTF-8. Pipe `git diff` into this script.");
	}
	return files;
}

// Lines are counted, not recognised: a removed SQL comment starts with "--- ", as a file's header does.
function readHunk(lines, header) {
	const [, beforeStart, beforeCount = 1, afterStart, afterCount = 1] = HUNK_HEADER.exec(lines[header]);
	const before = { start: Number(beforeStart), lines: [] };
	const after = { start: Number(afterStart), lines: [] };
	const changed = [];
	let end = header;
	while (before.lines.length < Number(beforeCount) || after.lines.length < Number(afterCount)) {
		const line = lines[++end];
		// Editors strip the space that marks an empty context line.
		const mark = line === "" ? " " : line?.[0];
		if (mark === "\\") continue;
		if (mark !== " " && mark !== "+" && mark !== "-") throw damaged(end);
		if (mark !== "+") before.lines.push(line.slice(1));
		if (mark !== "-") after.lines.push(line.slice(1));
		if (mark !== " ") changed.push(line.slice(1));
	}
	if (before.lines.length > Number(beforeCount) || after.lines.length > Number(afterCount)) throw damaged(end);
	return { hunk: { before, after, changed }, end };
}

function damaged(index) {
	return new Error(`Line ${index + 1}: the diff is cut short, edited, or of a merge. Make it again with \`git diff\`.`);
}

function pathOf(before, after) {
	const [name] = (after.startsWith("/dev/null") ? before : after).split("\t");
	// Git quotes a name with unusual characters, and writes their bytes in octal.
	const unquoted = name
		.replace(/^"(.*)"$/, "$1")
		.replace(/(?:\\[23][0-7]{2})+/g, (bytes) =>
			Buffer.from(bytes.match(/\d+/g).map((byte) => Number.parseInt(byte, 8))),
		);
	return unquoted.replace(/^[abciw]\//, "").trimEnd();
}
