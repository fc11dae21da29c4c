/** What a test runner's integration calls, so that an extension that the test imports is treated as Pi would treat it. */
import { existsSync, realpathSync } from "node:fs";
import { earlyCopies, machine, normalPath, processWide } from "@pi-testkit/fs/internal";
import { installIsolation } from "../../../world/index.ts";
import { watchJestCommonJs, watchNodeCommonJs } from "./commonjs.ts";
import { forgetImportedFiles } from "./import-scope.ts";
import { watchJestEsm } from "./jest-esm.ts";
import { watchNodeEsm } from "./node-esm.ts";
import { beginTestFile, isExtensionModule, isProjectFile, usesKit } from "./sources.ts";
import { watchViteModules } from "./vite.ts";

const current = processWide("test-file", (): { file?: string } => ({}));

function begin(file: string): void {
	current.file = file;
	forgetImportedFiles();
	beginTestFile(normalPath(file));
}

/** A test file that doesn't use the kit runs as it would without it. */
function isolateIfWanted(): boolean {
	if (usesKit()) installIsolation();
	return usesKit();
}

/**
 * To be called in a worker of vitest, before the project's own setup files.
 * @returns Whether the test file uses the kit.
 */
export function watchVitestImports(testFile: () => string): boolean {
	// Before a setup file can change the variables that say where the developer's folders are.
	machine();
	watchViteModules((file) => {
		if (testFile() !== current.file) begin(testFile());
		isExtensionModule(file);
		isolateIfWanted();
	});
	begin(testFile());
	return isolateIfWanted();
}

/**
 * To be called before Node loads its main module.
 * @returns Whether that uses the kit. One that isn't the project's, such as another test runner, is taken to.
 */
export function watchNodeImports(): boolean {
	const [, main = ""] = process.argv;
	const file = existsSync(main) ? realpathSync(main) : main;
	machine();
	watchNodeCommonJs();
	watchNodeEsm();
	if (isProjectFile(file)) {
		begin(file);
		return isolateIfWanted();
	}
	installIsolation();
	return true;
}

/** To be called before Jest loads a test file. */
export function watchJestImports(testFile: string): void {
	begin(testFile);
	watchJestCommonJs();
	watchJestEsm();
}

/** Without a runner's integration, the kit's patches come only with its import, which may be too late. */
export function assertNoEarlyCopies(): void {
	if (current.file || earlyCopies.size === 0) return;
	const line = Reflect.has(globalThis, "__vitest_worker__")
		? 'Add this to your vitest config: test: { setupFiles: ["pi-testkit/register"] }'
		: "Run the tests as: node --import pi-testkit/register --test";
	throw new Error(
		`${[...earlyCopies].join(" and ")} was imported before pi-testkit, and so would reach your real files.\n${line}`,
	);
}
