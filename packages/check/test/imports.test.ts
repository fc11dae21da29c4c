import { AI, PI, pack, TUI, testFixtures } from "./fixtures.ts";

const entry = (lines, files = {}, fields = {}, name = "index.ts") =>
	pack(
		{ [name]: lines.join("\n"), ...files },
		{ pi: { extensions: [name] }, devDependencies: { dev: "1" }, ...fields },
	);
const at = (finding, file, lines) => lines.map((line) => `${finding} ${file}:${line}`);

testFixtures(
	{ static: true },
	{
		"every form of import, of a package that users don't get": {
			files: entry(
				[
					'import "a";',
					'export * from "b/sub";',
					'export { x } from "@c/c";',
					'import d = require("d"); d();',
					"const later = () => import(`e`);",
					'const f = require("f");',
					'const load = createRequire(import.meta.url); load("g");',
					'const NAME = "h"; await import(NAME);',
					'import peer from "peer"; peer();',
					'try { setTimeout(() => require("i")); } catch {}',
					'try { await import("j"); } finally {}',
					'import again from "a/other"; again();',
				],
				{},
				{ peerDependencies: { peer: "*" } },
			),
			finds: at("error import-undeclared", "index.ts", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]),
		},
		"files named like Pi's own": {
			files: entry(['import "./config.js";', 'import "./core/skills.js";', 'import "./main.js";'], {
				"config.ts": "",
				"core/skills.ts": "",
			}),
			finds: ["error import-unresolved index.ts:3"],
		},
		"imports that are erased, optional or no imports at all": {
			files: entry(
				[
					'import type A from "dev"; import { type B } from "dev"; import { C, unused } from "dev";',
					'export type { D } from "dev"; export { type E } from "dev"; export type * from "./types.ts";',
					'let a: A | B | typeof C | import("dev").F; class G implements C {} const h = { C: 1 }.C;',
					'try { require("dev"); await import("./optional.ts"); } catch {}',
					'import("dev").then(Boolean).catch(() => {}); Promise.allSettled([import("dev")]);',
					'const load = () => import("dev"); try { await load(); } catch {}',
					'if (globalThis.Bun) await import("bun:sqlite"); await import("peer");',
					'const text = `import x from "dev"`; // require("dev")',
					'(function (require) { require("./inner"); })(); await import(text + 1);',
					'import fs from "fs"; import { test } from "node:test"; fs(test);',
				],
				{ "optional.ts": 'import "dev";', "unreached.ts": 'import "dev";' },
				{ peerDependencies: { peer: "*" }, peerDependenciesMeta: { peer: { optional: true } } },
			),
			finds: [],
		},
		"JavaScript keeps an import that it doesn't use": {
			files: entry(['import unused from "dev";'], {}, {}, "index.js"),
			finds: ["error import-undeclared index.js:1"],
		},
		"paths as Pi's loader resolves them, in a cycle": {
			files: entry(
				[
					'import "./a.js"; import "./b"; import "./c"; import "#d"; import "pi-fixture/e"; import "./f.cjs";',
					'import data from "./data.json" with { type: "json" }; data();',
				],
				{
					"a.ts":
						'import "./index.ts"; @sealed class A { constructor(private x: number) {} } enum B { C } const n = <number>1;',
					"b.ts": 'import "./view.tsx";',
					"view.tsx": "export const view: string = `<b>`;",
					"c/index.js": "",
					"d.ts": "",
					"e.js": "",
					"f.cjs": 'module.exports = require("./c"); return;',
					"data.json": "{}",
				},
				{ imports: { "#d": "./d.ts" }, exports: { "./e": "./e.js" } },
			),
			finds: [],
		},
		"paths that lead nowhere": {
			files: entry(
				[
					'import "./Lower.ts";',
					'import "#unmapped";',
					'import "@/alias.ts";',
					'import "../sibling/a.ts";',
					'try { await import("./private.ts"); } catch {}',
					'import "node:nothing";',
					'import "typebox/system";',
					`createRequire(import.meta.url)("${TUI}");`,
					'import "./lower.ts";',
				],
				{ "lower.ts": 'require("./deep.json"); require("./Lower.ts");', "private.ts": "", ".npmignore": "private.ts" },
			),
			finds: [
				...at("error import-unresolved", "index.ts", [1, 2, 3, 4, 5, 6, 7, 8]),
				"error import-unresolved lower.ts:1",
			],
			says: [
				/capitals/,
				/"imports"/,
				/tsconfig/,
				/Move it into the package/,
				/Publish private.ts/,
				/./,
				/typebox\/value/,
				/createRequire/,
			],
		},
		"a late import of Pi's package, in JavaScript that Node loads by itself": {
			files: entry([`export default () => import("${TUI}");`], {}, {}, "index.js"),
			finds: ["error import-unresolved index.js:1"],
		},
		"the same, where an early one makes Pi's loader step in": {
			files: entry([`import "${PI}"; export default () => import("${TUI}");`], {}, {}, "index.js"),
			finds: [],
		},
		"JSX, which Pi doesn't compile": {
			files: entry(["", "export default () => <b>text</b>;"], {}, {}, "index.jsx"),
			finds: ["error load-failed index.jsx:2"],
		},
		"a file that can't be parsed": {
			files: entry(['import "./a.ts";'], { "a.ts": "\n\nconst = ;" }),
			finds: ["error load-failed a.ts:3"],
		},

		"every way to take an export that Pi lacks": {
			files: entry(
				[
					`import { goneA as a } from "${PI}"; a();`,
					`import * as tui from "${TUI}"; new tui.GoneB();`,
					`const { goneC } = await import("${AI}"); goneC();`,
					`require("${PI}").goneD();`,
					`import("${PI}").then(({ goneE }) => goneE());`,
					`const all = await import("${PI}"); all["goneF"]();`,
					`import { Text } from "${PI}"; class Mine extends Text {}`,
					'import { renamed, goneH, goneI } from "./barrel.ts"; renamed(goneH, goneI);',
				],
				{
					"barrel.ts": `export { goneG as renamed } from "${PI}";\nexport * from "${TUI}";\nimport { goneI } from "${AI}"; export { goneI };`,
				},
			),
			finds: [
				...at("error host-export-missing", "barrel.ts", [1, 2, 3]),
				...at("error host-export-missing", "index.ts", [1, 2, 3, 4, 5, 6, 7]),
			],
			says: [
				/goneG/,
				/goneH/,
				/goneI/,
				/goneA/,
				/GoneB/,
				/goneC/,
				/goneD/,
				/goneE/,
				/goneF/,
				/Import Text from @earendil-works\/pi-tui/,
			],
		},
		"types, exports that are tested for, and those only Pi's loader adds": {
			files: entry(
				[
					`import { ExtensionAPI, getAgentDir, maybe } from "${PI}"; export default (pi: ExtensionAPI) => getAgentDir();`,
					'if (typeof maybe === "function") maybe();',
					`import * as tui from "${TUI}"; tui.a?.(); (tui as any).b ?? 1; if ("c" in tui) tui.c(); let d: tui.Component;`,
					"const e = tui.e; if (e) e();",
					`import { Type, getModel } from "${AI}"; Type(getModel);`,
					`export { Theme, ExtensionContext } from "${PI}";`,
					'import { own, Text } from "./barrel.ts"; own(Text);',
				],
				{ "barrel.ts": `export * from "${TUI}"; export const own = () => {};` },
			),
			finds: [],
		},

		"a bundle that is too large to parse": {
			files: pack({
				"extensions/a.js": [
					`const text = "import 'quoted';${" ".repeat(4e6)}";`,
					'import ms from"ms";import("optional");',
					"// node_modules/typebox/build/index.mjs",
				].join("\n"),
			}),
			finds: [
				"note code-unchecked extensions/a.js",
				"error import-undeclared extensions/a.js:2",
				"warning host-bundled extensions/a.js:3",
			],
		},

		"the agent folder, spelt in many ways": {
			files: pack({
				// biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
				"extensions/a.ts": "read(`${process.env.HOME}/.pi/agent/a.json`);",
				"extensions/b.ts": 'const base = path.resolve(os.homedir(), ".pi");\nread(path.join(base, "agent"));',
				"extensions/c.ts": 'read(homedir() + "/.pi/agent");',
				"extensions/d.ts": 'const FILE = "~/.pi/agent/d.json";\nread(FILE.replace("~", homedir()));',
				"extensions/e.ts": 'read(join(home, CONFIG_DIR_NAME, "agent/e.json"));',
				"extensions/f.ts": [
					'const dir = join(\njoin(homedir(), ".pi", "agent"), "f");',
					'read(join(dir, "f.json"));',
					'read(join(homedir(), ".pi/agent/AGENTS.md"));',
				].join("\n"),
			}),
			finds: [
				`warning agent-dir-hardcoded ${["a.ts:1", "b.ts:2", "c.ts:1", "d.ts:2", "e.ts:1", "f.ts:1", "f.ts:4"].map((place) => `extensions/${place}`).join(" ")}`,
			],
		},
		"a folder in the agent folder, of the package's own records or of Pi's": {
			files: pack({
				"extensions/a.ts":
					'write(join(join(homedir(), ".pi", "agent", "locks"), id + ".json"));\nconst dir = join(homedir(), ".pi/agent/locks");',
				"extensions/b.ts": 'list(join(homedir(), ".pi", "agent", "sessions"));',
			}),
			finds: [
				"note agent-dir-hardcoded extensions/a.ts:1 extensions/a.ts:2",
				"warning agent-dir-hardcoded extensions/b.ts:1",
			],
		},
		"the agent folder as a fallback or in help, and its look-alikes": {
			files: pack({
				"extensions/a.ts": 'const dir = process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi", "agent");',
				"extensions/b.ts": 'notify("Edit ~/.pi/agent/b.json"); const label = "~/.pi/agent";',
				"extensions/c.ts": 'join(ctx.cwd, ".pi", "agents"); join(homedir(), ".pi", "cache");',
				"extensions/e.ts": 'join(ctx.cwd, ".pi", "agent"); join(process.cwd(), ".pi/agent"); cwd + "/.pi/agent";',
				"extensions/f.ts": 'const dir = process.env.NOTES_DIR || join(homedir(), ".pi", "agent", "notes");',
				"extensions/d.ts": 'const dir = host.getAgentDir?.() ?? join(homedir(), ".pi/agent");',
			}),
			finds: [],
		},
	},
);
