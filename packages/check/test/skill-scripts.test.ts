import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../fs/test/systems.ts";
import { checkPackage } from "../src/check.ts";
import { listOf, pack, skill, under, useFolders } from "./fixtures.ts";

const write = useFolders();
const hasPython = spawnSync("python3", ["-c", "import sys; sys.stdlib_module_names"]).status === 0;

/** The findings of a skill with these instructions, from line 5 on. */
async function check(instructions, scripts, executable = []) {
	needs("POSIX programs");
	const folder = write(pack(under("skills/a", { "SKILL.md": skill("a", "", instructions.join("\n")), ...scripts })));
	for (const file of executable) chmodSync(join(folder, "skills/a", file), 0o755);
	const { results } = await checkPackage(folder, { static: true });
	return listOf(results[0]).map((finding) => finding.replaceAll(/warning skill-script |skills\/a\//g, ""));
}

test("scripts that fail for users", async () => {
	const found = await check(
		[
			"Run `./scripts/crlf.sh`.",
			"```sh",
			"$SKILL_DIR/scripts/mode.sh --all",
			"node cut.js && bash cut.sh",
			"node scripts/needy.mjs",
			"```",
		],
		{
			"scripts/crlf.sh": "#!/bin/sh\r\necho\r\n",
			"scripts/mode.sh": "#!/bin/sh\necho\n",
			"cut.js": "\nconst a = (;\n",
			"cut.sh": "echo\nfi\n",
			"scripts/needy.mjs": 'import "node:fs";\nimport "left-pad";\nimport "./gone.mjs";\nimport "ms";\n',
		},
		["scripts/crlf.sh"],
	);

	expect(found).toEqual([
		"cut.js:2",
		"cut.sh:2",
		"scripts/crlf.sh:1",
		"scripts/needy.mjs:2 scripts/needy.mjs:4",
		"scripts/needy.mjs:3",
		"SKILL.md:7",
	]);
});

test("scripts that work, and files that are only mentioned", async () => {
	const found = await check(
		["Run `npm install` here, then `node scripts/a.js`.", "See `scripts/a.js` and `examples/b.js`.", "`./c.sh now`"],
		{
			"package.json": '{ "dependencies": { "ws": "8" } }',
			"scripts/a.js":
				'#!/usr/bin/env node\r\nrequire("ws");\r\ntry { require("chalk"); } catch { install(); require("chalk"); }\r\n',
			"examples/b.js": 'import "react"; <a />',
			"c.sh": "#!/bin/bash\nshopt -s extglob\nls !(a)\n",
		},
		["c.sh"],
	);

	expect(found).toEqual([]);
});

test.skipIf(!hasPython)("Python's syntax and imports", async () => {
	const found = await check(["`python3 a.py`, `python b.py` and `uv run c.py`"], {
		"a.py": "import os\ndef f(:\n",
		"b.py": "import json, helper\nfrom requests.auth import x\ntry:\n  import yaml\nexcept ImportError:\n  pass\n",
		"c.py": '# /// script\n# dependencies = ["pillow"]\n# ///\nimport PIL\n',
		"helper.py": "",
	});

	expect(found).toEqual(["a.py:2", "b.py:2"]);
});
