import { fileURLToPath } from "node:url";
import type { Circus } from "@jest/types";
import { patch } from "@pi-testkit/fs/internal";
import { show, watchJestImports } from "@pi-testkit/harness/internal";
import type {} from "expect";
import { TestEnvironment } from "jest-environment-node";
import { matchers } from "../matchers/index.ts";
import type { PiMatchers } from "../matchers/types.ts";
import { type FileSupervisor, superviseFile } from "../supervise.ts";
import { joinClasses } from "./classes.ts";
import { adaptFakeTimers } from "./fake-timers.ts";
import { SHARED_GLOBALS, shareGlobals } from "./globals.ts";
import { provideModules } from "./modules.ts";

// The first is for `@jest/globals`, the second for `@types/jest`.
declare module "expect" {
	interface Matchers<R extends void | Promise<void>, T = unknown> extends PiMatchers {}
}
declare global {
	namespace jest {
		interface Matchers<R> extends PiMatchers {}
	}
}

const SETUP_FILE = fileURLToPath(new URL("jest-setup.cjs", import.meta.url));
const SETUP_HOOK = Symbol.for("pi-testkit.jest-setup");

const { getBuiltinModule } = process;

/** Kept between files, because Jest skips `teardown` after a setup file that throws. */
let restoreGlobals: (() => void) | undefined;

/** Jest's Node environment, with the kit and Pi loaded once for the worker, outside the sandbox. */
export default class PiTestkitEnvironment extends TestEnvironment {
	readonly #supervisor: FileSupervisor;
	readonly #setupFiles: string[];

	constructor(...[config, context]: ConstructorParameters<typeof TestEnvironment>) {
		super(config, context);
		const { setupFiles, testEnvironmentOptions, fakeTimers } = config.projectConfig;
		const { strict } = testEnvironmentOptions;
		if (strict !== undefined && typeof strict !== "boolean") {
			throw new TypeError(`testEnvironmentOptions.strict must be true or false, not ${show(strict)}.`);
		}
		this.#supervisor = superviseFile(strict, "Call pi.dispose(), or use `await using`.");

		watchJestImports(context.testPath);
		joinClasses(this.global);
		restoreGlobals?.();
		restoreGlobals = shareGlobals(this.global);
		// A spy replaces the sandbox's accessor, where an assignment goes through it.
		patch(this.moduleMocker as object, "spyOn", "jest", (spyOn, [owner, name, ...rest]) =>
			spyOn(owner === this.global && SHARED_GLOBALS.has(name) ? globalThis : owner, name, ...rest),
		);
		adaptFakeTimers(this.fakeTimersModern as object, fakeTimers);

		// Only a setup file can tell Jest what a module is. This one goes first, so that the project's can import the kit.
		Object.defineProperty(this.global, SETUP_HOOK, { get: () => provideModules });
		if (!setupFiles.includes(SETUP_FILE)) setupFiles.unshift(SETUP_FILE);
		this.#setupFiles = setupFiles;
	}

	override async setup(): Promise<void> {
		// The setup files have run, and the next test file may have another environment.
		this.#setupFiles.splice(this.#setupFiles.indexOf(SETUP_FILE), 1);
		// Jest has pointed this at its own registry of modules, whose mocks must not reach Pi.
		process.getBuiltinModule = getBuiltinModule;
		await super.setup();
	}

	/** @internal */
	async handleTestEvent(event: Circus.Event, state: Circus.State): Promise<void> {
		if (event.name === "setup") (event.runtimeGlobals.expect as { extend(added: object): void }).extend(matchers);
		if (event.name === "test_fn_failure") this.#explainTimeout(event.test, event.error, state);
		if (event.name === "run_finish") {
			const fault = await this.#supervisor.end();
			if (fault) state.unhandledErrors.push(fault);
			// Jest is about to read the real clock, for the time that the file took.
			this.fakeTimersModern?.useRealTimers();
		}
	}

	override async teardown(): Promise<void> {
		await super.teardown();
		restoreGlobals?.();
		restoreGlobals = undefined;
	}

	/** Adds what Pi was waiting for to a test that ran out of time, which Jest fails with a plain string. */
	#explainTimeout(test: Circus.TestEntry, error: unknown, { testTimeout }: Circus.State): void {
		const instances = this.#supervisor.live();
		// Among concurrent tests, an instance may be another's.
		if (typeof error !== "string" || test.concurrent) return;
		const hang = instances.map((one) => one.giveUp(test.timeout ?? testTimeout)).find(Boolean);
		if (hang) test.errors.push(hang);
	}
}
