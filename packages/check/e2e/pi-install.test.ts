/** The checker's verdict against the `pi` command's: `pi install`, and then whether the extension loads. */
import { basename, delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll, expect, test, vi } from "vitest";
import { checkPackage } from "../src/index.ts";
import { extension, pack, useFolders } from "../test/fixtures.ts";
import { commit } from "../test/git.ts";
import { useRegistry } from "../test/registry.ts";

const PI = join(import.meta.dirname, "../node_modules/.bin/pi");
const { PATH } = process.env;
const write = useFolders();

const tools = write({ "package.json": '{ "dependencies": { "npm11": "npm:npm@11", "npm12": "npm:npm@12" } }' });
// Before npm is pointed at the registry on loopback.
beforeAll(() =>
	execa("npm", ["install", "--ignore-scripts", "--no-audit", "--no-bin-links"], { cwd: tools }).then(() => {}),
);

const library = pack({ "index.js": "" }, { name: "library" });

const loads = (...lines) => extension(...lines, 'pi.registerFlag("it-loaded", { type: "boolean" });');
const source = (...lines) => ({ "extensions/a.ts": loads(...lines) });
const dependencies = { library: `git+${pathToFileURL(commit(write(library)))}` };
const generator = { "setup.js": 'import { writeFileSync } from "node:fs"; writeFileSync("made.js", "");' };
const native = pack(
	{ ...generator, "index.js": 'import "./made.js";' },
	{ name: "native", scripts: { postinstall: "node setup.js" } },
);
const published = { library, native };
useRegistry(published, write);

/** `works` is under npm 11 and under npm 12. A private package is installed from git, and any other from npm. */
const CASES = {
	"npm-workspace": {
		works: [true, true],
		fields: { private: true, workspaces: ["a"], pi: { extensions: ["a/index.ts"] } },
		files: {
			"a/package.json": '{ "name": "a", "dependencies": { "library": "1" } }',
			"a/index.ts": loads('import "library";'),
		},
	},
	"ignored-build": {
		works: [false, false],
		fields: { private: true, pi: { extensions: ["dist/a.js"] }, scripts: { prepack: "tsc" } },
		files: { ".gitignore": "dist", "dist/a.js": loads() },
	},
	catalog: {
		works: [false, false],
		fields: { private: true, devDependencies: { library: "catalog:" } },
		files: source(),
	},
	"unpublished-script": {
		works: [false, true],
		fields: { files: ["extensions"], scripts: { postinstall: "node setup.js" } },
		files: source(),
		unpublished: generator,
	},
	"generated-file": {
		works: [true, false],
		fields: { scripts: { postinstall: "node setup.js" } },
		files: { ...source('import "../made.js";'), ...generator },
	},
	"allowed-script": {
		works: [true, true],
		isUnproven: true,
		fields: { private: true, dependencies: { native: "1" }, allowScripts: { native: true } },
		files: source('import "native";'),
	},
	"git-dependency": { works: [true, false], fields: { dependencies }, files: source('import "library";') },
};

async function worksInPi(name, folder, isPrivate) {
	const home = write();
	const env = {
		HOME: home,
		PI_CODING_AGENT_DIR: join(home, "agent"),
		PI_OFFLINE: "1",
		GIT_CONFIG_COUNT: "1",
		GIT_CONFIG_KEY_0: `url.${pathToFileURL(dirname(folder))}/.insteadOf`,
		GIT_CONFIG_VALUE_0: "https://git.test/author/",
	};
	const pi = (...args) => execa(PI, args, { cwd: home, env, stdin: "ignore", reject: false });
	const { failed } = await pi("install", isPrivate ? `git:git.test/author/${basename(folder)}` : `npm:${name}`);
	return !failed && (await pi("--help")).stdout.includes("--it-loaded");
}

test.for([11, 12])(
	"under npm %i, a package has an error exactly when it fails in Pi",
	{ timeout: 600_000 },
	async (major) => {
		const bin = write({ npm: `#!/bin/sh\nexec node "${tools}/node_modules/npm${major}/bin/npm-cli.js" "$@"` });
		await execa("chmod", ["+x", join(bin, "npm")]);
		vi.stubEnv("PATH", `${bin}${delimiter}${PATH}`);
		const cases = Object.entries(CASES).map(([name, { works, fields, files, unpublished }]) => {
			published[name] = pack(files, { name, ...fields });
			return { name, works, isPrivate: fields.private, folder: commit(write({ ...published[name], ...unpublished })) };
		});

		const checking = checkPackage(cases.map(({ folder }) => folder));
		const inPi = [];
		for (const { name, folder, isPrivate } of cases) inPi.push(await worksInPi(name, folder, isPrivate));
		const { results } = await checking;

		const verdicts = cases.map(({ name }, index) => {
			const severities = results[index].findings.map(({ severity }) => severity);
			return { name, inPi: inPi[index], passes: !severities.includes("error"), isClean: severities.length === 0 };
		});
		// What fails only under the other npm gets a warning. So does what needs a script, since the checker runs none.
		const expected = cases.map(({ name, works }) => ({
			name,
			inPi: works[major - 11],
			passes: works[major - 11],
			isClean: works.every(Boolean) && !CASES[name].isUnproven,
		}));
		expect(verdicts).toEqual(expected);
	},
);
