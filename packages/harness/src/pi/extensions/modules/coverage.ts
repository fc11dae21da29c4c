/**
 * A coverage tool reads V8's counts against the code that it expects for a file, and that is never what Pi's loader,
 * jiti, compiles. So while coverage is on, jiti still finds and links an extension's modules, and each runs as the code
 * that the tool expects.
 */
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import vm from "node:vm";
import { currentScope, isWithin, normalPath, patch } from "@pi-testkit/fs/internal";
import { isCoveredByVitest, runAsVitestWould } from "./coverage-vitest.ts";
import type { JitiModule, Substitute } from "./jiti-module.ts";
import { isCoveredByNode, owners } from "./native-source.ts";
import { isProjectFile } from "./sources.ts";
import { hasTransforms } from "./transforms.ts";

const JITI_WRAPPER = /^\((async )?function \(exports, require, module, __filename, __dirname, jitiImport, /;
const STATIC_IMPORT = /\bawait jitiImport\("([^"]+)"\)/g;

/** Whether Pi's loader has to compile this JavaScript file, which it would leave to Node. */
export const needsCompiling = (file: string): boolean => isCoveredByVitest() && /\.m?js$/.test(file) && isCounted(file);

function isCounted(file: string): boolean {
	const home = currentScope()?.fs.home;
	return home !== undefined && isProjectFile(file) && !isWithin(dirname(home), file) && !hasTransforms();
}

/** What Pi can't compile or resolve must fail as in Pi, whatever the test runner would make of it. */
function canLoad({ imports, resolve }: JitiModule, code: string): boolean {
	try {
		for (const specifier of imports) if (!isBuiltin(specifier)) resolve(specifier);
		return !code.includes("__JITI_ERROR__");
	} catch {
		return false;
	}
}

const runAsNodeWould: Substitute = async (module) => (await import("./coverage-node.ts")).runAsNodeWould(module);

export function countModulesByPath(): void {
	if (!isCoveredByVitest() && !isCoveredByNode) return;
	const substitute = isCoveredByVitest() ? runAsVitestWould : runAsNodeWould;

	patch(vm, "runInThisContext", "coverage", (real, [code, options]) => {
		const wrapper = JITI_WRAPPER.exec(code);
		const file = wrapper && typeof options === "object" && normalPath(options.filename ?? "");
		if (!file) return real(code, options);
		// The tools pass over a script whose name is no URL. Stacks show it as before.
		const uncounted = (given: vm.RunningScriptOptions) =>
			real(`${code}\n//# sourceURL=${file.replaceAll(" ", "%20")}`, given);
		if (!wrapper[1] || !isCounted(file)) return uncounted(options as vm.RunningScriptOptions);

		return async (...args: unknown[]) => {
			const [exports, require, module, , , load, resolve] = args;
			const imports = Array.from(code.matchAll(STATIC_IMPORT), ([, specifier]) => specifier);
			const jiti = { file, exports, require, module, load, resolve, imports } as JitiModule;
			// As in Pi, a JavaScript module that Node would have loaded outlives a reload.
			const kept = needsCompiling(file) ? owners.current()?.kept : undefined;
			if (kept?.has(file)) return void Object.assign(jiti.module, { exports: kept.get(file) });
			kept?.set(file, jiti.exports);

			Object.defineProperty(exports, "__esModule", { value: true, configurable: true });
			if (!(canLoad(jiti, code) && (await substitute(jiti)))) await uncounted({ filename: file })(...args);
		};
	});
}
