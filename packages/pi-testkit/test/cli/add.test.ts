import { spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

const CLI = resolve(import.meta.dirname, "../../dist/cli.js");
const SDK = resolve(import.meta.dirname, "../../../sdk/src");

let cwd: string;
beforeEach(() => {
	cwd = mkdtempSync(join(tmpdir(), "pi-testkit add-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const add = (...args: string[]) => spawnSync(process.execPath, [CLI, "add", ...args], { cwd, encoding: "utf8" });
const read = (path: string) => readFileSync(resolve(cwd, path), "utf8");
const sources = () => globSync("**/*.ts", { cwd }).map((path) => path.replaceAll("\\", "/"));

function write(files: Record<string, string | object>) {
	for (const [path, content] of Object.entries(files)) {
		mkdirSync(dirname(join(cwd, path)), { recursive: true });
		writeFileSync(join(cwd, path), typeof content === "string" ? content : JSON.stringify(content));
	}
}

test("with no name, it lists the helpers", () => {
	const names = ["branch-state", "config", "pick", "session-scope", "store", "subcommands"];

	expect(add().stdout.match(/^[a-z-]+(?= +\S.{20})/gm)).toEqual(names);
});

test("copies a helper with what it imports, and adds the peers to package.json as it was saved", () => {
	const manifest = (peers: string) =>
		`\ufeff{\r\n  "peerDependencies": {\r\n    ${peers}"typebox": "^1"\r\n  }\r\n}\r\n`;
	write({ "package.json": manifest(""), "src/index.ts": "" });

	expect(add("config")).toMatchObject({ status: 0, stderr: "" });

	expect(sources().sort()).toEqual(["src/index.ts", "src/sdk/config.ts", "src/sdk/store.ts"]);
	expect(read("src/sdk/config.ts")).toBe(read(join(SDK, "config.ts")));
	expect(read("package.json")).toBe(manifest('"@earendil-works/pi-coding-agent": "*",\r\n    '));
	expect(add("store").stdout).toBe("The package has all of that already.\n");
});

test("a changed file is kept and named, and the others are copied", () => {
	write({ "package.json": {}, "sdk/store.ts": "// mine" });

	const { status, stderr } = add("store", "pick");

	expect([status, stderr]).toEqual([2, expect.stringContaining("Kept your sdk/store.ts")]);
	expect(read("sdk/store.ts")).toBe("// mine");
	expect(read("sdk/pick.ts")).toBe(read(join(SDK, "pick.ts")));
});

test.for([
	["./index.ts", "index.ts", ["index.ts"], "sdk", ["index.ts", "sdk"]],
	["./extensions", "extensions/a.ts", ["extensions/"], "extensions/sdk", ["extensions/"]],
	["./extensions/**/*.ts", "extensions/a.ts", ["extensions"], "sdk", ["extensions", "sdk"]],
	["./dist/index.js", "src/index.ts", ["dist"], "src/sdk", ["dist"]],
] as const)("for the entry %s, the copy is published and is no extension", ([entry, source, files, folder, after]) => {
	write({ "package.json": { files, pi: { extensions: [entry] } }, [source]: "" });

	add("pick");

	expect(sources()).toContain(`${folder}/pick.ts`);
	expect(JSON.parse(read("package.json")).files).toEqual(after);
});

test("where tsc would refuse an import of .ts, the copy imports .js", () => {
	write({ "package.json": {}, "tsconfig.json": {} });

	add("config", "--dir", "my lib");

	expect(read("my lib/config.ts")).toContain('from "./store.js"');
});

test.for([
	[{ "package.json": {} }, 'There is no helper "../store". Choose from: branch-state, config', ["pick", "../store"]],
	[{ "package.json": "{ , }" }, "package.json is broken", ["pick"]],
] as const)("with %j it says %j, and writes nothing", ([files, message, names]) => {
	write(files);

	expect(add(...names)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
	expect(sources()).toEqual([]);
});
