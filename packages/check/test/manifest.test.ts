import { AI, extension, manifest, PI, pack, skill, TUI, testFixtures, under } from "./fixtures.ts";

const quiet = { "extensions/a.ts": extension() };
const tools = { devDependencies: { typescript: "^5", lefthook: "^1", esbuild: "^0.25" } };

testFixtures(
	// The clone of a package gets its dependencies through a link.
	{ static: true, need: "links" },
	{
		"host packages as dependencies, under any name and however often imported": {
			files: pack(
				{ "extensions/a.ts": extension('import { Value } from "@sinclair/typebox/errors";', "Value();") },
				{
					dependencies: { "@sinclair/typebox": "^0.34" },
					optionalDependencies: { [TUI]: "1" },
					peerDependencies: { [TUI]: "^1" },
				},
			),
			finds: ["error host-dependency package.json:2 package.json:3"],
			says: [/as "typebox": "\*", "@earendil-works\/pi-tui": "\*"/],
		},
		"what fails from git is a note if the README offers only npm": {
			files: pack(
				{ ...quiet, "README.md": "`pi install npm:p`" },
				{ scripts: { prepare: "husky" }, devDependencies: { husky: "9" } },
			),
			finds: ["note git-install-script package.json:2"],
		},
		"host packages as dev dependencies, and other peers with ranges": {
			files: pack(quiet, { devDependencies: { [PI]: "1.10.0" }, peerDependencies: { [PI]: "*", vitest: "^3" } }),
			finds: [],
		},
		"peers with ranges, missing and under old names": {
			files: pack(
				{
					"extensions/a.ts": extension(
						'import { Value } from "typebox/value";',
						'import { Text } from "@mariozechner/pi-tui";',
						"Value(Text);",
					),
					"extensions/b.ts": extension(
						'import { Type } from "typebox";',
						`import type { Model } from "${AI}";`,
						"Type();",
					),
				},
				{ peerDependencies: { [PI]: "latest", "@mariozechner/pi-agent-core": "^0.70" } },
			),
			finds: [
				"warning host-peer-missing extensions/a.ts:1",
				"note legacy-host-name extensions/a.ts:1 package.json:2",
				"note host-peer-range package.json:2",
			],
		},
		"copies of host packages, inlined and brought by a bundled package": {
			files: pack(
				{
					"extensions/a.js": `// node_modules/.pnpm/x@1/node_modules/${TUI}/dist/text.js\n// See node_modules/typebox/build/index.mjs for more\n//#region node_modules/${AI}/dist/index.js\nexport default () => {};`,
					"node_modules/inner/package.json": manifest({ name: "inner", dependencies: { typebox: "1" } }),
					"node_modules/typebox/package.json": manifest({ name: "typebox" }),
				},
				{ dependencies: { inner: "1.0.0" }, bundleDependencies: ["inner"] },
			),
			finds: [
				"warning host-bundled extensions/a.js:1 extensions/a.js:3",
				"warning host-bundled node_modules/typebox/package.json",
			],
		},
		"another Pi package, bundled and listed": {
			files: pack(
				{
					"extensions/a.ts": extension('import { answer } from "inner";', "answer();"),
					...under("node_modules/inner", {
						"package.json": manifest({ name: "inner" }),
						"index.js": "export const answer = () => 1;",
						"skills/x/SKILL.md": skill("x"),
					}),
				},
				{
					pi: { extensions: ["extensions"], skills: ["node_modules/inner/skills"] },
					dependencies: { inner: "1.0.0" },
					bundledDependencies: true,
				},
			),
			finds: [],
		},
		"no keywords at all": {
			files: pack(quiet, { keywords: undefined }),
			finds: ["note gallery-keyword package.json"],
		},
		"a private package needs no keyword": { files: pack(quiet, { private: true, keywords: undefined }), finds: [] },

		"entries that are not built, ignored, empty or misspelt": {
			files: pack(
				{ ".npmignore": "prompts", "prompts/a.md": "A", "skills/README.txt": "", "themes/x.jsonc": "" },
				{
					pi: {
						extensions: ["./dist/index.js"],
						skills: ["./skills"],
						prompts: ["prompts/*.md"],
						themes: ["themes/*.json"],
					},
					scripts: { build: "tsc" },
				},
			),
			finds: Array(4).fill("error resource-missing package.json:2"),
			says: [/Build first \(npm run build\)/, /finds no SKILL.md/, /Publish prompts\/a.md/, /Correct the pattern/],
		},
		"built, but only .gitignore decides": {
			files: pack({ ".gitignore": "dist\n", "dist/index.js": extension() }, { pi: { extensions: ["dist/index.js"] } }),
			finds: ["error resource-missing package.json:2"],
			says: [/\.gitignore/],
		},
		"a conventional folder left out of files": {
			files: pack({ ...quiet, "skills/x/SKILL.md": skill("x") }, { files: ["extensions"] }),
			finds: ["error resource-missing package.json:2"],
		},
		"globs, exclusions, folders and files left out on purpose": {
			files: pack(
				{
					"src/a.ts": extension(),
					"src/old.ts": 'import "gone";',
					"src/a.test.ts": 'import "vitest";',
					"more/index.ts": extension(),
					"docs/x/SKILL.md": skill("x"),
				},
				{
					pi: { extensions: ["src/*.ts", "!src/old.ts", "./more"], skills: ["docs/*"], prompts: [] },
					files: ["src", "more", "docs", "!**/*.test.ts"],
				},
			),
			finds: [],
		},
		"the package's own folder as its entry": {
			files: pack({ "index.ts": 'import "./gone.ts";' }, { pi: { extensions: ["./"] } }),
			finds: ["error import-unresolved index.ts:1"],
		},
		"a string where Pi needs an array": {
			files: pack({ "src/a.ts": extension() }, { pi: { extensions: "./src/a.ts" } }),
			finds: ["error nothing-loads package.json:2"],
			says: [/not an array of strings/],
		},
		"the same, beside a list that works": {
			files: pack({ ...quiet, "docs/x/SKILL.md": skill("x") }, { pi: { extensions: ["extensions"], skills: "docs" } }),
			finds: ["error resource-missing package.json:2"],
		},
		"folders that hold nothing of Pi's": {
			files: pack({ "extensions/a.mjs": extension(), "skills/README.md": "# Skills" }),
			finds: ["error nothing-loads package.json"],
		},
		"skills that the manifest hides": {
			files: pack({ ...quiet, "skills/x/SKILL.md": skill("x") }, { pi: { extensions: ["extensions"] } }),
			finds: ["warning resource-unlisted package.json:2"],
		},
		"skills that an extension adds by itself": {
			files: pack(
				{ "extensions/a.ts": extension('pi.on("resources_discover", () => ({}));'), "skills/x/SKILL.md": skill("x") },
				{ pi: { extensions: ["extensions"] } },
			),
			finds: [],
		},

		"prepare reaches a dev tool through other scripts": {
			files: pack(quiet, {
				scripts: { prepare: "echo hi && pnpm build", build: "NODE_ENV=production tsc -p ." },
				...tools,
			}),
			finds: ["warning git-install-script package.json:2"],
			says: [/needs typescript/],
		},
		"prepare runs a file that imports one": {
			files: pack(
				{ ...quiet, "make.mjs": 'import { build } from "esbuild"; build();' },
				{ scripts: { prepare: "node make.mjs" }, files: ["extensions"], ...tools },
			),
			finds: ["warning git-install-script package.json:2"],
		},
		"postinstall needs one, which breaks every install": {
			files: pack(quiet, { scripts: { postinstall: "lefthook install" }, ...tools }),
			finds: ["error install-failed package.json:2"],
		},
		"scripts that allow for missing tools, or don't run on install": {
			files: pack(quiet, {
				scripts: {
					prepare: "lefthook install || true",
					postprepare: "npx -y esbuild",
					preprepare: "if [ -d .git ]; then tsc; fi",
					prepack: "tsc",
					install: "npm run install",
					// biome-ignore lint/suspicious/noTemplateCurlyInString: it is a shell line
					preinstall: "echo ${}",
				},
				...tools,
			}),
			finds: [],
		},
		"ranges that users can't install, and nothing that follows from them": {
			files: pack(
				{ "extensions/a.ts": extension('import "a";', 'import "b";') },
				{ dependencies: { a: "workspace:*", b: "file:../gone", c: "catalog:" } },
			),
			finds: Array(3).fill("error install-failed package.json:2"),
		},
		"such a range among the optional dependencies": {
			files: pack(quiet, { dependencies: {}, optionalDependencies: { a: "catalog:" } }),
			finds: ["error install-failed package.json:3"],
		},
		"ignores in package.json": {
			files: pack(quiet, {
				"pi-testkit": { ignore: ["gallery-keyword"] },
				peerDependencies: { [PI]: "^1" },
				keywords: [],
			}),
			finds: ["note host-peer-range package.json:3"],
		},
	},
);
