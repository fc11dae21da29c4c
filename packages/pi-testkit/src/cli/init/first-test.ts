/** The first test: the package starts in Pi, and registers what it did when `init` tried it. */
import { dirname, join } from "node:path";
import { printable } from "@pi-testkit/check/text";
import { execaNode } from "execa";
import { kitFolder } from "../new/templates.ts";
import { type Project, pathFrom } from "./project.ts";
import type { Runner } from "./runner.ts";
import type { Trial } from "./trial.ts";

/** In milliseconds. Pi compiles the package's TypeScript in the first test that loads it. */
const TEST_TIMEOUT = "60_000";
const TRIAL_TIMEOUT = 300_000;
const NAMES_OF_A_KIND = 4;

function subjectOf({ looseExtensions }: Project): [option: "packages" | "extensions", paths: string[]] {
	return looseExtensions.length > 0 ? ["extensions", [...looseExtensions]] : ["packages", ["."]];
}

/** Resolves to what the package did, or to why it could not be started. */
export async function tryPackage(project: Project): Promise<Trial | string> {
	const [option, paths] = subjectOf(project);
	const { ipcOutput, shortMessage } = await execaNode(join(kitFolder(), "dist/init-trial.js"), {
		cwd: project.folder,
		ipcInput: { [option]: paths.map((path) => join(project.folder, path)) },
		nodeOptions: [],
		stdio: "ignore",
		timeout: TRIAL_TIMEOUT,
		killSignal: "SIGKILL",
		reject: false,
	});
	return (ipcOutput.at(-1) as Trial | string | undefined) ?? `${shortMessage}`;
}

const quoted = (text: string): string => JSON.stringify(text);
const listed = (texts: readonly string[]): string => `[${texts.map(quoted).join(", ")}]`;
const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `\t${line}`);

/** The first line of each kind of fault, with paths from the package's folder. */
export function headlinesOf({ faults }: Trial, { folder }: Project): string[] {
	const firsts = faults.filter(({ code }, at) => faults.findIndex((one) => one.code === code) === at);
	return firsts.map(({ code, message }) =>
		printable(`${code}: ${message.split("\n")[0]?.replaceAll(join(folder, "/"), "")}`),
	);
}

function optionsOf(project: Project, trial: Trial, locate: (path: string) => string): string[] {
	const { programs, addresses, disk, faults } = trial;
	const [option, paths] = subjectOf(project);
	const script = [
		...programs.map((program) => `world.processes.on(${quoted(program)}, { missing: true });`),
		...addresses.map((address) => `world.http.on(${quoted(address)}, { refused: true });`),
	];
	const allowed = [
		"// TODO: mend or script each of these, and take it out of allowFaults.",
		...headlinesOf(trial, project).map((line) => `// ${line}`),
		`allowFaults: ${listed([...new Set(faults.map(({ code }) => code))])},`,
	];
	return [
		`${option}: [${paths.map(locate).join(", ")}],`,
		...(disk ? ['storage: "disk",'] : []),
		...(script.length > 0 ? ["setup(world) {", ...indented(script), "},"] : []),
		...(faults.length > 0 ? allowed : []),
	];
}

/** How one runner says each part of the test. */
interface Dialect {
	imports(steps: string[]): string[];
	open(title: string): string;
	readonly create: string;
	readonly dispose?: string;
	has(list: string, names: string[]): string;
	equal(actual: string, expected: string): string;
	readonly close: string;
}

const EXPECT: Pick<Dialect, "has" | "equal"> = {
	has: (list, names) => `expect(${list}).toEqual(expect.arrayContaining(${listed(names)}));`,
	equal: (actual, expected) => `expect(${actual}).toEqual(${expected});`,
};

function dialectOf({ name, importsJest, hasTimeout, barsFixtures }: Runner, isCommonJs: boolean): Dialect {
	const take = (names: string[], from: string): string =>
		isCommonJs
			? `const { ${names.join(", ")} } = require("${from}");`
			: `import { ${names.join(", ")} } from "${from}";`;
	const timeout = hasTimeout ? "" : `{ timeout: ${TEST_TIMEOUT} }, `;
	if (name === "vitest" && barsFixtures) {
		return {
			...EXPECT,
			imports: (steps) => [
				`import { ${["createFakePi", ...steps].join(", ")} } from "pi-testkit";`,
				'import { expect, onTestFinished, test } from "vitest";',
			],
			open: (title) => `test(${title}, ${timeout}async () => {`,
			create: "createFakePi",
			dispose: "onTestFinished(() => pi.dispose());",
			close: "});",
		};
	}
	if (name === "vitest") {
		return {
			...EXPECT,
			imports: (steps) => [
				...steps.map((step) => `import { ${step} } from "pi-testkit";`),
				'import { test } from "pi-testkit/vitest";',
				'import { expect } from "vitest";',
			],
			open: (title) => `test(${title}, ${timeout}async ({ createPi }) => {`,
			create: "createPi",
			close: "});",
		};
	}
	if (name === "Jest") {
		return {
			...EXPECT,
			imports: (steps) => [
				"/** @jest-environment pi-testkit/jest-environment */",
				...(importsJest ? [take(["expect", "test"], "@jest/globals")] : []),
				take(["createFakePi", ...steps], "pi-testkit"),
			],
			open: (title) => `test(${title}, async () => {`,
			create: "createFakePi",
			close: `\tawait pi.dispose();\n}, ${TEST_TIMEOUT});`,
		};
	}
	return {
		imports: (steps) => [
			'import assert from "node:assert/strict";',
			'import { test } from "node:test";',
			`import { ${["createFakePi", ...steps].join(", ")} } from "pi-testkit";`,
		],
		open: (title) => `test(${title}, async (t) => {`,
		create: "createFakePi",
		dispose: "t.after(pi.dispose);",
		has: (list, names) => `for (const name of ${listed(names)}) assert.ok(${list}.includes(name), name);`,
		equal: (actual, expected) => `assert.deepEqual(${actual}, ${expected});`,
		close: "});",
	};
}

export function firstTestOf(project: Project, runner: Runner, trial: Trial): string {
	const { testFile, name } = runner;
	const isModule = /\.m[jt]s$/.test(testFile) || (project.manifest.type === "module" && !/\.c[jt]s$/.test(testFile));
	const dialect = dialectOf(runner, !isModule && testFile.endsWith("js"));
	// Jest compiles a test to CommonJS, which has no import.meta.
	const hasUrl = isModule && name !== "Jest";
	const locate = (path: string): string =>
		hasUrl
			? `new URL(${quoted(pathFrom(dirname(testFile), join(project.folder, path)))}, import.meta.url)`
			: quoted(pathFrom(runner.home.folder, join(project.folder, path)));

	const registered = Object.entries(trial.names).flatMap(([kind, names]) => [
		`const ${kind} = pi.resources.${kind}.map(({ name }) => name);`,
		dialect.has(kind, names.slice(0, NAMES_OF_A_KIND)),
	]);
	const prompt = ['const run = await pi.prompt("Hello", [say("Hi.")]);', dialect.equal("run.text", '"Hi."')];
	const [first = "", ...more] = optionsOf(project, trial, locate);
	const options =
		more.length > 0 ? ["{", ...indented([first, ...more]), "}"].join("\n\t") : `{ ${first.slice(0, -1)} }`;
	const paragraphs = [
		[`const pi = await ${dialect.create}(${options});`, ...(dialect.dispose ? [dialect.dispose] : [])],
		registered,
		trial.answers ? prompt : [],
	];
	const title = quoted(`the package starts in Pi${trial.answers ? ", and a prompt gets its answer" : ""}`);
	return `${dialect.imports(trial.answers ? ["say"] : []).join("\n")}

// Pi is real here. The model, the user, files, programs and the network are what the test scripts.
${dialect.open(title)}
${paragraphs.flatMap((lines) => (lines.length > 0 ? indented(lines).join("\n") : [])).join("\n\n")}
${dialect.close}
`;
}
