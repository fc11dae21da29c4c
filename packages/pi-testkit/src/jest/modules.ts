/** Gives Jest's sandbox the kit and Pi as they are loaded outside it, where the isolation holds. */
import { createRequire } from "node:module";
import { loadHost, loadHostModules } from "@pi-testkit/harness/internal";
import * as kit from "../index.ts";

type Mock = (specifier: string, factory: () => object, options: { virtual: boolean }) => unknown;

/** What is used here of the `jest` object. */
export interface ModuleMocks {
	doMock: Mock;
	unstable_mockModule: Mock;
}

const require = createRequire(import.meta.url);
const hostModules = await loadHostModules((await loadHost()).installed);

const MODULES: Record<string, () => object> = {
	...Object.fromEntries(Object.entries(hostModules).map(([specifier, module]) => [specifier, () => module])),
	"pi-testkit": () => kit,
	"pi-testkit/check": () => require("./check.js"),
	"pi-testkit/explore": () => require("./explore.js"),
	// The environment has already done its job.
	"pi-testkit/register": () => ({}),
	"pi-testkit/jest-environment": () => ({}),
};

export function provideModules(jest: ModuleMocks): void {
	for (const [specifier, load] of Object.entries(MODULES)) {
		jest.doMock(specifier, () => ({ __esModule: true, ...load() }), { virtual: true });
		jest.unstable_mockModule(specifier, load, { virtual: true });
	}
}
