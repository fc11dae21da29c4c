/** vitest expects a file as Vite compiles it, with the counters of Istanbul if that is the provider. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runOutsideScope, withForwardSlashes } from "@pi-testkit/fs/internal";
import type { JitiModule, Substitute } from "./jiti-module.ts";
import { exportingTo } from "./vite.ts";

/** The module runner of vitest 4 and later. */
interface ModuleRunner {
	fetchModule(url: string): Promise<{ meta: { code?: string } }>;
	evaluator: { runInlinedModule(context: object, code: string, node: object): Promise<void> };
}

/** That of vitest 3. */
interface Executor {
	options: { fetchModule(id: string): Promise<{ code?: string }> };
	runModule(context: object, code: string): Promise<void>;
}

type Run = (context: Record<string, unknown>, module: JitiModule) => Promise<void>;

const config = (): { root: string; coverage?: { enabled?: boolean } } | undefined =>
	Reflect.get(globalThis, "__vitest_worker__")?.config;

export const isCoveredByVitest = (): boolean => Boolean(config()?.coverage?.enabled);

async function compile(file: string): Promise<Run | undefined> {
	const mocker: { moduleRunner?: ModuleRunner; executor?: Executor } =
		Reflect.get(globalThis, "__vitest_mocker__") ?? {};
	const { moduleRunner, executor } = mocker;
	const id = withForwardSlashes(file);
	// The query is that of `vi.importActual`: a mock doesn't reach an extension that is given by path.
	const node = await moduleRunner?.fetchModule(`${id}?_vitest_original`);
	const code = node ? node.meta.code : (await executor?.options.fetchModule(id))?.code;
	if (!code) return undefined;
	return async (context, { exports, module, require }) => {
		if (moduleRunner) {
			const evaluator = Object.create(moduleRunner.evaluator, { createRequire: { value: () => require } });
			return evaluator.runInlinedModule(context, code, node);
		}
		const commonJs = { require, exports, module, __filename: id, __dirname: dirname(file) };
		return executor?.runModule({ ...context, ...commonJs }, code.replace(/^#!/, "//"));
	};
}

/** Vite has made each import a URL of its server, unless it could not resolve it. */
function specifierOf(url: string): string {
	if (url.startsWith("/@fs/")) return url.slice(process.platform === "win32" ? 5 : 4);
	const inRoot = join(config()?.root ?? "", url);
	return url.startsWith("/") && existsSync(inRoot) ? inRoot : url.replace(/^\/@id\//, "");
}

const compiled = new Map<string, Promise<Run | undefined>>();

export const runAsVitestWould: Substitute = async (module) => {
	const { file, exports } = module;
	if (!compiled.has(file))
		compiled.set(
			file,
			runOutsideScope(() => compile(file)).catch(() => undefined),
		);
	const run = await compiled.get(file);
	const load = (url: string): Promise<object> => module.load(specifierOf(url.replace(/\?.*/, "")));
	const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file), resolve: module.resolve };
	const imports = { __vite_ssr_import__: load, __vite_ssr_dynamic_import__: load };
	await run?.({ ...exportingTo(exports), ...imports, __vite_ssr_import_meta__: meta }, module);
	return run !== undefined;
};
