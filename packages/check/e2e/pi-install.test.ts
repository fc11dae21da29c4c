/** The checker's verdict against the `pi` command's: `pi install`, and then whether the extension loads. */
import { basename, delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll, expect, test, vi } from "vitest";
import { checkPackage } from "../src/index.ts";
import { listFiles } from "../src/targets/listing.ts";
import { extension, pack, under, useFolders } from "../test/fixtures.ts";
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

const ignoredBuild = { ".gitignore": "dist", "dist/a.js": loads() };
const fromDist = { pi: { extensions: ["dist/a.js"] }, files: ["dist"], scripts: { prepack: "tsc" } };

/**
 * `works` is under npm 11 and under npm 12. A private package is installed from git, and any other from npm. One with
 * `failsFromGit` is installed both ways. `repository` makes the author's files from the published ones.
 */
const CASES = {
	"npm-workspace": {
		works: [true, true],
		fields: { private: true, workspaces: ["a"], pi: { extensions: ["a/index.ts"] } },
		files: {
			"a/package.json": '{ "name": "a", "dependencies": { "library": "1" } }',
			"a/index.ts": loads('import "library";'),
		},
	},
	"ignored-build": { works: [false, false], fields: { ...fromDist, private: true }, files: ignoredBuild },
	"public-ignored-build": { works: [true, true], failsFromGit: true, fields: fromDist, files: ignoredBuild },
	catalog: {
		works: [false, false],
		fields: { private: true, devDependencies: { library: "catalog:" } },
		files: source(),
	},
	"public-catalog": {
		works: [true, true],
		failsFromGit: true,
		fields: { devDependencies: { library: "catalog:" } },
		files: source(),
	},
	"published-directory": {
		works: [false, false],
		fields: { pi: { extensions: ["src/a.ts"] } },
		files: { "a.js": loads() },
		repository: (files) => ({
			...pack({ "src/a.ts": loads() }, { pi: { extensions: ["src/a.ts"] }, publishConfig: { directory: "out" } }),
			...under("out", files),
		}),
	},
	"unpublished-script": {
		works: [false, true],
		fields: { files: ["extensions"], scripts: { postinstall: "node setup.js" } },
		files: source(),
		repository: (files) => ({ ...files, ...generator }),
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

async function useNpm(major) {
	const bin = write({ npm: `#!/bin/sh\nexec node "${tools}/node_modules/npm${major}/bin/npm-cli.js" "$@"` });
	await execa("chmod", ["+x", join(bin, "npm")]);
	vi.stubEnv("PATH", `${bin}${delimiter}${PATH}`);
}

async function worksInPi({ name, folder }, route) {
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
	const { failed } = await pi("install", route === "git" ? `git:git.test/author/${basename(folder)}` : `npm:${name}`);
	return !failed && (await pi("--help")).stdout.includes("--it-loaded");
}

test.for([11, 12])(
	"under npm %i, a package has an error exactly when it fails in Pi",
	{ timeout: 600_000 },
	async (major) => {
		await useNpm(major);
		const cases = Object.entries(CASES).map(([name, { files, repository = (same) => same, ...rest }]) => {
			published[name] = pack(files, { name, ...rest.fields });
			return { ...rest, name, folder: commit(write(repository(published[name]))) };
		});

		const checking = checkPackage(
			cases.map(({ folder }) => folder),
			{ explore: 0 },
		);
		const inPi = [];
		for (const one of cases) {
			const works = await worksInPi(one, one.fields.private ? "git" : "npm");
			inPi.push({ works, failsFromGit: Boolean(one.failsFromGit) && !(await worksInPi(one, "git")) });
		}
		const { results } = await checking;

		const verdicts = cases.map(({ name }, index) => {
			const { findings } = results[index];
			const checked = {
				works: findings.every(({ severity }) => severity !== "error"),
				failsFromGit: findings.some(({ rule }) => rule === "git-route"),
			};
			return { name, inPi: inPi[index], checked, isClean: findings.length === 0 };
		});
		const expected = cases.map(({ name, works, failsFromGit = false, isUnproven }) => {
			const verdict = { works: works[major - 11], failsFromGit };
			// What fails only under the other npm gets a warning. So does what needs a script, since the checker runs none.
			return { name, inPi: verdict, checked: verdict, isClean: works.every(Boolean) && !failsFromGit && !isUnproven };
		});
		expect(verdicts).toEqual(expected);
	},
);

test.for([11, 12])("the published files are those that npm %i packs", async (major) => {
	await useNpm(major);
	const files = { "extensions/a.ts": "", "extensions/a.test.ts": "", "skills/a/SKILL.md": "", "lib/more/b.js": "" };
	for (const patterns of [["extensions", "!*.test.ts"], ["skills/*/"], ["*.js", "./lib/*"]]) {
		const folder = write(pack(files, { files: patterns }));
		const { stdout } = await execa("npm", ["pack", "--dry-run", "--json"], { cwd: folder });
		const [packed] = Object.values(JSON.parse(stdout));

		const listed = await listFiles({ folder, data: { files: patterns } });

		expect(listed.sort()).toEqual(packed.files.map(({ path }) => path).sort());
	}
});
