/** Runs the tests in `published/` as a user would: in one project, where npm has installed the kit and the packages. */
import { cpSync, globSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installKit, pinned } from "../src/project.ts";
import { run } from "../src/run.ts";

const TESTS = join(import.meta.dirname, "published");

const PUBLISHED = [
	"@modelcontextprotocol/server@2.6.0",
	"pi-mcp-adapter@2.36.0",
	"pi-provider-litellm@3.1.0",
	"pi-subagents@0.88.1",
	"pi-web-access@0.48.0",
	// A peer of vitest.
	"vite@8.4.5",
];

let project: string;

beforeAll(async () => {
	project = await installKit({
		packages: [...["@earendil-works/pi-coding-agent", "vitest"].map(pinned), ...PUBLISHED],
		// Pi, too, installs a package without regard to its peers.
		files: { ".npmrc": "legacy-peer-deps=true\nignore-scripts=true\n" },
	});
	cpSync(TESTS, project, { recursive: true });
});

test.each(globSync("*.test.ts", { cwd: TESTS }).sort())("%s passes on the packed kit", async (file) => {
	const { stdout } = await run(project, [join(project, "node_modules/.bin/vitest"), "run", file]);
	expect(stdout).toMatch(/Tests +\d+ passed \(\d+\)/);
});
