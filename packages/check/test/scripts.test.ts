import { expect } from "vitest";
import { pack, testFixtures } from "./fixtures.ts";

const FAILING = [
	"node tools/setup.js",
	"./tools/setup.js",
	`node -e "require('./tools/setup')"`,
	`node --eval "import('./tools/setup.js');"`,
	"cd tools && node setup.js",
	"cp -f tools/setup.js prompts/",
	"chmod +x tools/setup.js",
];
const WORKING = [
	"node tools/setup.js || true",
	`node -e "try { require('./tools/setup') } catch {}"`,
	"cp prompts/*.md copy.md",
	"cp -f prompts/a.md copy.md",
	"chmod 644 prompts/a.md",
	"cd $INIT_CWD",
	"mkdir tools && cd tools",
];

const installing = (postinstall) =>
	pack({ "prompts/a.md": "A", "tools/setup.js": "" }, { scripts: { postinstall }, files: ["prompts"] });
// An error or a warning, by whether the npm on the PATH runs install scripts.
const failure = { finds: [expect.stringMatching(/install-failed package.json:2/)], says: [/needs tools/] };

testFixtures(
	{ static: true },
	Object.fromEntries([
		...FAILING.map((script) => [`${script} fails without tools/`, { files: installing(script), ...failure }]),
		...WORKING.map((script) => [`${script} works without tools/`, { files: installing(script), finds: [] }]),
	]),
);
