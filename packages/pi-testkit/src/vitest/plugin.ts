import { fileURLToPath } from "node:url";
import { locatePi, readImportMap, show, takesShortCuts } from "@pi-testkit/harness/internal";
import type { Plugin } from "vitest/config";
import { followLoadedFiles } from "./related.ts";
import { keepSpareWorkers } from "./spare-workers.ts";

/** Matches the kit's own built files, which vitest would evaluate again for each test file where the kit is linked. */
function ownFiles(): RegExp {
	const folder = fileURLToPath(new URL(".", import.meta.url)).replaceAll("\\", "/");
	return new RegExp(`${folder.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!vitest-setup)`);
}

export interface PiTestkitOptions {
	/** The default of the option `strict`, for every instance of the project. */
	strict?: boolean;
	/** When the `createPi` fixture writes a trace page to `pi-traces/`. Default `"on-failure"`. */
	trace?: "on-failure" | "always" | "off";
}

/**
 * Sets vitest up for Pi. In a test file that uses the kit, an imported extension is confined from its first line, and
 * gets its imports as from Pi's loader. With `test.isolate: false`, test files share a worker and its Pi.
 */
export function piTestkit(options: PiTestkitOptions = {}): Plugin {
	if (![undefined, "on-failure", "always", "off"].includes(options.trace))
		throw new TypeError(`The option trace is "on-failure", "always" or "off", not ${show(options.trace)}.`);
	const { importer, targets } = readImportMap(locatePi());
	return {
		name: "pi-testkit",
		enforce: "pre",
		config(config) {
			config.test ??= {};
			// Before the project's own, so that those run isolated too.
			const setup = fileURLToPath(new URL("vitest-setup.js", import.meta.url));
			config.test.setupFiles = [setup, ...[config.test.setupFiles ?? []].flat()];
			// Vite's `loadEnv` may have copied the developer's whole environment into `test.env`.
			const variables = Object.entries(config.test.env ?? {}).flatMap(([name, value]) =>
				value === process.env[name] ? [] : name,
			);
			config.test.provide = { ...config.test.provide, "pi-testkit": options, "pi-testkit variables": variables };
			return { test: { server: { deps: { external: [ownFiles()] } } } };
		},
		async configureVitest(context) {
			followLoadedFiles(context);
			context.project.provide("pi-testkit watch" as never, context.vitest.config.watch as never);
			if (takesShortCuts) await keepSpareWorkers(context);
		},
		resolveId(specifier) {
			const target = targets.get(specifier);
			return target === undefined ? null : this.resolve(target, importer);
		},
	};
}
