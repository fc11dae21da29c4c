import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const { exports, bin } = JSON.parse(read("package.json"));

// The build keeps only the declarations that an entry point reaches.
const declarations = globSync("dist/types/**/*.d.ts", { cwd: root })
	.sort()
	.map((path) => [path, read(path).replace(/^[ \t]*\/\*\*[\s\S]*?\*\/\n/gm, "")]);

test("the public API is as the snapshot has it", async () => {
	const help = [[], ["check"], ["diff"], ["replay"], ["init"], ["new"], ["add"]].map((command) => [
		["pi-testkit", ...command, "--help"].join(" "),
		execFileSync(process.execPath, [join(root, bin["pi-testkit"]), ...command, "--help"], { encoding: "utf8" }),
	]);
	const sections = [["exports", `${Object.keys(exports).join("\n")}\n`], ...help, ...declarations];
	await expect(sections.map(([name, text]) => `## ${name}\n${text}`).join("\n")).toMatchFileSnapshot("public-api.txt");
});

test("its types have no any", () => {
	expect(declarations.filter(([, text]) => /(?<!["\w])any(?!["\w])/.test(text)).map(([path]) => path)).toEqual([]);
});

test("its types import only what every user has installed", () => {
	const imported = declarations.flatMap(([, text]) => text.match(/(?<=(?:from |import\()")(?!\.|node:)[^"]+/g) ?? []);
	expect([...new Set(imported)].sort()).toEqual([
		"@earendil-works/pi-coding-agent",
		"jest-environment-node",
		"typebox",
		"vitest",
		"vitest/config",
	]);
});
