/** Fails if a private name or file of Pi's appears outside `pi/host/`, or appears there and the contract lacks it. */
import { globSync, readFileSync } from "node:fs";
import { parseSync } from "@swc/core";
import { CONTRACT } from "../packages/harness/src/pi/host/contract.ts";
import { readPrivateNames } from "../packages/harness/test/contract/private-names.ts";

process.chdir(`${import.meta.dirname}/..`);

const HOST = "packages/harness/src/pi/host/";
const PI_FILE = /\bdist\/(?:core|modes|utils|cli|extensions|api)\//;

const privates = readPrivateNames();
// This is a field of package.json too.
privates.delete("packageManager");
const listed = new Set(Object.values(CONTRACT.members).flatMap(Object.values).flat());

/** The texts in a module's syntax, and the names of the members that it reads or declares. */
function wordsOf(node, found = { texts: [], members: [] }, key = "") {
	if (typeof node !== "object" || node === null) return found;
	if (node.type === "StringLiteral" || node.type === "TemplateElement") found.texts.push(node.value ?? node.raw);
	else if (node.type === "Identifier" && ["property", "key"].includes(key)) found.members.push(node.value);
	for (const [inner, child] of Object.entries(node)) wordsOf(child, found, inner);
	return found;
}

let failures = 0;
for (const path of globSync("packages/*/src/**/*.ts").map((file) => file.replaceAll("\\", "/"))) {
	const { texts, members } = wordsOf(parseSync(readFileSync(path, "utf8"), { syntax: "typescript" }));
	const isHost = path.startsWith(HOST);
	const isMisplaced = (word) => (privates.has(word) ? !(isHost && listed.has(word)) : !isHost && PI_FILE.test(word));
	for (const word of new Set([...texts, ...members].filter(isMisplaced))) {
		console.error(
			`  error private-name-of-pi: ${path} has ${word}. List it in ${HOST}contract.ts, and use it only there.`,
		);
		failures++;
	}
}
process.exitCode = failures > 0 ? 1 : 0;
