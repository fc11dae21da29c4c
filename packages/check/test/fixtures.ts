import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { lacks, needs } from "../../fs/test/systems.ts";
import { checkPackage } from "../src/check.ts";

export const PI = "@earendil-works/pi-coding-agent";
export const AI = "@earendil-works/pi-ai";
export const TUI = "@earendil-works/pi-tui";

/** A package.json with a line for each field: `fields` start on line 2, so a test can name their lines. */
export function manifest(fields = {}) {
	const rest = { name: "pi-fixture", version: "1.0.0", type: "module", keywords: ["pi-package"] };
	const peerDependencies = { [PI]: "*", [AI]: "*", [TUI]: "*", typebox: "*" };
	const entries = Object.entries({ ...fields, ...rest, peerDependencies, ...fields });
	const lines = entries
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
	return `{\n${lines.join(",\n")}\n}\n`;
}

/** An extension whose factory has these lines, from line 2 on. Imports may be given too: they are hoisted. */
export function extension(...lines) {
	const imports = lines.filter((line) => line.startsWith("import "));
	const body = lines.filter((line) => !imports.includes(line));
	return [`${imports.join(" ")} export default async function (pi) {`, ...body, "}", ""].join("\n");
}

export function skill(name, more = "", body = "Follow the checklist.") {
	return `---\nname: ${name}\ndescription: Plans a release. Use before tagging.\n${more}---\n${body}\n`;
}

/** A package that has these files. Its extensions are found by convention, in extensions/. */
export function pack(files, fields = {}) {
	return { "package.json": manifest(fields), ...files };
}

export function under(folder, files) {
	return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

/** Returns a function that writes files to a new folder, which goes when the test file ends. Its path has a space. */
export function useFolders() {
	const root = realpathSync(mkdtempSync(join(tmpdir(), "check fixtures ")));
	afterAll(() => rmSync(root, { recursive: true, force: true }));
	return (files = {}) => {
		const folder = mkdtempSync(join(root, "p-"));
		for (const [path, contents] of Object.entries(files)) {
			mkdirSync(dirname(join(folder, path)), { recursive: true });
			writeFileSync(join(folder, path), contents);
		}
		return folder;
	};
}

export function listOf({ findings }) {
	const at = ({ file, line }) => `${file}${line ? `:${line}` : ""}`;
	return findings.map(
		({ severity, rule, ...rest }) => `${severity} ${rule} ${(rest.places ?? [rest]).map(at).join(" ")}`,
	);
}

/**
 * A test for each fixture: `finds` is its exact list of findings, and `says` a pattern for each one's message and fix.
 * One call checks them all, so that they share a process where they can. `need` is what that needs of the system.
 */
export function testFixtures({ need, ...options }, fixtures) {
	const write = useFolders();
	let results = [];
	beforeAll(async () => {
		if (need && lacks(need)) return;
		const folders = Object.values(fixtures).map(({ files }) => write(files));
		({ results } = await checkPackage(folders, options));
	});
	for (const [index, [name, { finds, says = [] }]] of Object.entries(fixtures).entries()) {
		test(name, () => {
			if (need) needs(need);
			const words = results[index].findings.map(({ message, fix }) => `${message} ${fix}`);
			expect(listOf(results[index]), words.join("\n")).toEqual(finds);
			for (const [position, pattern] of says.entries()) expect(words[position]).toMatch(pattern);
		});
	}
}
