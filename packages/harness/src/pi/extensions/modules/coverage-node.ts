/**
 * Node's coverage expects a file as it is written, with its types turned into spaces. This makes a function of that,
 * with each character in its place: the imports and exports become spaces too, and reach Pi's loader from outside.
 */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { parse } from "@babel/parser";
import { type AnyFunction, runOutsideScope } from "@pi-testkit/fs/internal";
import type { JitiModule, Substitute } from "./jiti-module.ts";
import { asNodeCounts, stripTypes } from "./native-source.ts";

type Statement = ReturnType<typeof parse>["program"]["body"][number];
type Token = { start: number; end: number; type: { label?: string } };

/** Stands for the whole module, where the name of an export is expected. */
const NAMESPACE = "*";

/** Leads past jiti's view of a module's exports, which keeps the first value of each: in a cycle, that is undefined. */
const LIVE = Symbol("live exports");

interface Binding {
	readonly name: string;
	/** The variable, or the export of `from`, that gives its value. */
	readonly local: string;
	readonly from?: string;
}

interface Rewritten {
	readonly code: string;
	readonly imports: Binding[];
	/** One that is named `*` passes on all the exports of `from`. */
	readonly exports: Binding[];
}

const nameOf = (node: { name: string } | { value: string }): string => ("name" in node ? node.name : node.value);

/** The names that an exported declaration binds. Throws for a pattern, as in `export const { a } = b`. */
function declaredBy(node: Statement): string[] {
	const ids = node.type === "VariableDeclaration" ? node.declarations.map(({ id }) => id) : [Reflect.get(node, "id")];
	if (ids.some((id) => id?.type !== "Identifier")) throw new SyntaxError("An export is a pattern.");
	return ids.map((id) => id.name);
}

function rewrite(source: string, file: string): Rewritten {
	const { program, tokens } = parse(source, { sourceType: "module", tokens: true });
	const characters = source.replace(/^#!/, "//").split("");
	const imports: Binding[] = [];
	const exports: Binding[] = [];
	let closing = "";

	function overwrite(start: number, end: number, text: string): void {
		for (let at = start; at < end; at++) characters[at] = text[at - start] ?? (source[at] === "\n" ? "\n" : " ");
	}

	for (const [index, token] of (tokens as Token[]).entries()) {
		const [before, after] = [tokens?.[index - 1]?.type.label, tokens?.[index + 1]?.type.label];
		if (token.type.label === "import" && before !== "." && (after === "(" || after === "."))
			overwrite(token.start, token.end, "$mport");
	}
	for (const node of program.body) {
		if (!/^(?:Import|Export)/.test(node.type)) continue;
		const [start, end] = [node.start as number, node.end as number];
		const from = "source" in node ? node.source?.value : undefined;
		const declaration = "declaration" in node ? node.declaration : undefined;
		overwrite(start, Number(declaration?.extra?.parenStart ?? declaration?.start ?? end), ";");
		if (node.type === "ExportAllDeclaration") exports.push({ name: NAMESPACE, local: NAMESPACE, from });
		for (const one of "specifiers" in node ? (node.specifiers ?? []) : []) {
			const other = one.type.includes("Namespace") ? NAMESPACE : "default";
			if ("exported" in one)
				exports.push({ name: nameOf(one.exported), local: "local" in one ? nameOf(one.local) : other, from });
			else imports.push({ name: one.local.name, local: "imported" in one ? nameOf(one.imported) : other, from });
		}
		if (!declaration) continue;
		if (node.type === "ExportNamedDeclaration") {
			exports.push(...declaredBy(declaration as Statement).map((name) => ({ name, local: name })));
		} else if (declaration.type.endsWith("Declaration") && Reflect.get(declaration, "id")) {
			exports.push({ name: "default", local: declaredBy(declaration as Statement)[0] as string });
		} else {
			// Node adds up the counts of functions by name, and as a property this one is called `default`.
			if (node !== program.body.at(-1)) throw new SyntaxError("The default export has no room for its brace.");
			overwrite(start, start + 12, ";$={default:");
			if (source[end - 1] === ";") overwrite(end - 1, end, "");
			closing = "}";
			exports.push({ name: "default", local: "$.default" });
		}
	}
	// `eval` reads the module's variables. It takes the room of the comment that Node would add.
	const code = `${characters.join("")}\n${closing};return n=>eval(n)`.padEnd(asNodeCounts(source, file).length);
	return { code, imports, exports };
}

const rewritten = new Map<string, Rewritten>();

function compile(file: string, scope: object): Rewritten & { run: AnyFunction } {
	const known = rewritten.get(file) ?? rewrite(stripTypes(readFileSync(file, "utf8"), file), file);
	rewritten.set(file, known);
	const options = { filename: pathToFileURL(file).href, contextExtensions: [scope] };
	return { ...known, run: compileFunction(known.code, [], options) as AnyFunction };
}

export const runAsNodeWould: Substitute = async ({
	file,
	exports,
	module,
	require,
	imports,
	load,
	resolve,
}: JitiModule) => {
	const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file), resolve };
	const $mport = Object.assign((specifier: string) => load(specifier), { meta });
	const scope = { $: undefined, $mport, require, module, exports, __filename: file, __dirname: meta.dirname };
	let compiled: ReturnType<typeof compile>;
	try {
		compiled = runOutsideScope(() => compile(file, scope));
	} catch {
		// Such as an enum or a top-level await.
		return false;
	}

	const loaded = new Map<string | undefined, Record<string | symbol, unknown>>();
	let read: AnyFunction | undefined;
	function define(target: object, { name, local, from }: Binding): void {
		function get(): unknown {
			if (!from) return read?.(local);
			return local === NAMESPACE ? loaded.get(from) : loaded.get(from)?.[local];
		}
		Object.defineProperty(target, name, { get, enumerable: true, configurable: true });
	}
	for (const binding of compiled.imports) define(scope, binding);
	for (const binding of compiled.exports) if (binding.name !== NAMESPACE) define(exports, binding);
	Object.defineProperty(exports, LIVE, { value: exports });

	for (const specifier of imports) {
		const imported = Object(await load(specifier));
		loaded.set(specifier, imported[LIVE] ?? imported);
	}
	for (const { from } of compiled.exports.filter(({ name }) => name === NAMESPACE)) {
		const names = Object.keys(loaded.get(from) ?? {}).filter((name) => name !== "default" && !(name in exports));
		for (const name of names) define(exports, { name, local: name, from });
	}
	read = compiled.run() as AnyFunction;
	return true;
};
