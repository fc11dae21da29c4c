/**
 * Importing Pi loads some 1,600 modules, and most of the time goes into finding and compiling them.
 * This loads the same files under the same URLs, with less of both.
 */
import Module, { type ResolveFnOutput, type ResolveHookSync } from "node:module";
import { extname } from "node:path/posix";

const RELATIVE_FILE = /^\.\.?\/.*\.m?js$/;

const folderOf = (url: string): string => url.slice(0, url.lastIndexOf("/"));

/**
 * A hook that asks Node once for each folder, where Node would ask the disk for each import. It answers only for
 * `roots` and what they import, and only where Node's first answer shows that no link or other hook is in play.
 */
export function createResolver(roots: readonly string[]): ResolveHookSync {
	const reached = new Set(roots);
	const formats = new Map<string, ResolveFnOutput["format"]>();
	const answers = new Map<string, ResolveFnOutput>();

	function resolveFile(url: string, askNode: () => ResolveFnOutput): ResolveFnOutput {
		const kind = `${folderOf(url)}/*${extname(url)}`;
		if (formats.has(kind)) return { url, format: formats.get(kind), shortCircuit: true };
		const answer = askNode();
		if (answer.url === url) formats.set(kind, answer.format);
		return answer;
	}

	function resolveOther(key: string, askNode: () => ResolveFnOutput): ResolveFnOutput {
		const answer = answers.get(key) ?? { ...askNode(), shortCircuit: true };
		answers.set(key, answer);
		return answer;
	}

	return (specifier, context, next) => {
		const { parentURL = "", conditions } = context;
		const askNode = (): ResolveFnOutput => next(specifier, context);
		if (!reached.has(parentURL) || !Array.from(conditions).includes("import")) return askNode();
		const answer = RELATIVE_FILE.test(specifier)
			? resolveFile(new URL(specifier, parentURL).href, askNode)
			: resolveOther(`${folderOf(parentURL)} ${specifier}`, askNode);
		reached.add(answer.url);
		return answer;
	};
}

/** Runs `load`, which imports the modules at these URLs. */
export async function withFastImports<T>(roots: readonly string[], load: () => Promise<T>): Promise<T> {
	// The `pi` command keeps its compiled code in the same place. V8's coverage is less exact for code from there.
	if (!process.env.NODE_V8_COVERAGE) Module.enableCompileCache();
	const hooks = Module.registerHooks({ resolve: createResolver(roots) });
	try {
		return await load();
	} finally {
		hooks.deregister();
		// Node would write the cache at exit, and a test runner may kill its workers.
		Module.flushCompileCache();
	}
}
