/** A copy of the repository that is installed for Windows. */
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { copyRepository } from "../copy-repository.ts";
import { ROOT } from "../pack-kit.ts";

/** Wine shows a link as a plain folder, so Node wouldn't find the dependencies of a package that pnpm has linked. */
const SETTINGS = `
nodeLinker: hoisted
supportedArchitectures: { os: [win32], cpu: [x64] }
`;

/**
 * A private package exports TypeScript, from which Node strips no types if the path has `node_modules` in it.
 * So a package that exports the same things takes the place of the links to it.
 */
function replaceLinks(copy: string, source: string): void {
	const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
	if (!manifest.private) return;
	for (const folder of globSync(["node_modules", "packages/*/node_modules"], { cwd: copy })) {
		rmSync(join(copy, folder, manifest.name), { recursive: true, force: true });
	}
	const link = join(copy, "node_modules", manifest.name);
	mkdirSync(link, { recursive: true });
	const exports = Object.entries<string>(manifest.exports).map(([entry, file], index) => {
		const code = `export * from "${relative(link, join(source, file))}";\n`;
		for (const extension of ["mjs", "d.mts"]) writeFileSync(join(link, `${index}.${extension}`), code);
		return [entry, `./${index}.mjs`];
	});
	writeFileSync(join(link, "package.json"), JSON.stringify({ exports: Object.fromEntries(exports) }));
}

/** Copies the repository over an earlier copy, whose `node_modules` stay. */
function refresh(copy: string): void {
	const list = join(copy, "copied.json");
	const earlier: string[] = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : [];
	for (const file of earlier) rmSync(join(copy, file), { force: true });
	const copied = copyRepository(copy);
	writeFileSync(list, JSON.stringify(copied));
}

export function checkOut(copy: string): void {
	refresh(copy);
	appendFileSync(join(copy, "pnpm-workspace.yaml"), SETTINGS);
	execFileSync("pnpm", ["install", "--frozen-lockfile", "--ignore-scripts"], { cwd: copy });
	for (const file of globSync("packages/*/package.json", { cwd: copy })) replaceLinks(copy, join(copy, dirname(file)));
}

/** The kit is built on Linux, as a release is. */
export function addBuiltKit(copy: string): void {
	const dist = join("packages", "pi-testkit", "dist");
	execFileSync("pnpm", ["build", "--filter=pi-testkit"], { cwd: ROOT, stdio: "inherit" });
	rmSync(join(copy, dist), { recursive: true, force: true });
	cpSync(join(ROOT, dist), join(copy, dist), { recursive: true });
}
