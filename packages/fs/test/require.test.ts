import { createRequire } from "node:module";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { symlink } from "../src/index.ts";
import { STORAGES, workspace } from "./support.ts";
import { needs, slashed } from "./systems.ts";

const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });
const FILES = {
	"src/own.js": "",
	"src/data.json": "{}",
	node_modules: {
		plain: { "index.js": "", "bin/cli.js": "", ...manifest({}) },
		main: { "lib/start.js": "", ...manifest({ main: "lib/start" }) },
		bom: { "start.js": "", "package.json": '\uFEFF{ "main": "start.js" }' },
		"@scope/mapped": {
			"cjs.js": "",
			"parts/a.js": "",
			...manifest({ exports: { ".": { import: "./esm.js", require: "./cjs.js" }, "./*.part": "./parts/*.js" } }),
		},
		linked: symlink("../store/linked"),
	},
	"store/linked/index.js": "",
};

test.each([
	["plain", "node_modules/plain/index.js"],
	["plain/bin/cli", "node_modules/plain/bin/cli.js"],
	["plain/package.json", "node_modules/plain/package.json"],
	["main", "node_modules/main/lib/start.js"],
	["bom", "node_modules/bom/start.js"],
	["@scope/mapped", "node_modules/@scope/mapped/cjs.js"],
	["@scope/mapped/a.part", "node_modules/@scope/mapped/parts/a.js"],
	["@scope/mapped/cjs.js", "ERR_PACKAGE_PATH_NOT_EXPORTED"],
	["linked", "store/linked/index.js"],
	["./own", "src/own.js"],
	["./data", "src/data.json"],
	["absent", "MODULE_NOT_FOUND"],
])("require.resolve(%j) finds the same in memory and on disk", (request, expected) => {
	for (const storage of STORAGES) {
		if (storage === "disk" && request === "linked") needs("links");
		const { at, cwd } = workspace(storage, FILES);
		const ways = [
			() => createRequire(import.meta.url).resolve(request, { paths: [at("src")] }),
			() => createRequire(at("src/index.js")).resolve(request),
		];
		for (const find of ways) {
			const outcome = (() => {
				try {
					return slashed(relative(cwd, find()));
				} catch (error) {
					return error.code;
				}
			})();
			expect(outcome, storage).toBe(expected);
		}
	}
});
