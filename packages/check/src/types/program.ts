/** A TypeScript program of a package's source and one Pi's declarations. It reads no tsconfig. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isFunction, nameOf, parseModule, type Tree } from "@pi-testkit/harness/source";
import { type API, ModuleKind, ModuleResolutionKind, type Program, ScriptTarget } from "typescript/async";
import { type FileSystemCallbacks, serverFS } from "typescript/fs";
import type { HostFacts } from "../inspect/host.ts";
import { resolved } from "../source/calls.ts";
import { packageNameOf } from "../system/paths.ts";
import { readText } from "../system/text.ts";

const OPTIONS = {
	allowJs: true,
	checkJs: true,
	allowImportingTsExtensions: true,
	module: ModuleKind.Preserve,
	moduleResolution: ModuleResolutionKind.Bundler,
	target: ScriptTarget.ESNext,
	lib: ["lib.esnext.d.ts"],
	types: [],
	noEmit: true,
	skipLibCheck: true,
	strict: true,
};

const PI_API = 'import("@earendil-works/pi-coding-agent").ExtensionAPI';

/** In bytes. TypeScript has to infer all of a JavaScript bundle's types, which can take minutes and gigabytes. */
const MAX_SIZE = { javaScript: 200_000, typeScript: 1_000_000 };

export function isTooLarge(path: string): boolean {
	const limit = /\.[cm]?js$/.test(path) ? MAX_SIZE.javaScript : MAX_SIZE.typeScript;
	return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > limit;
}

/** Whether a path is in the folder of one of Pi's own packages. */
export function isPisFile(path: string): boolean {
	return /^@earendil-works\/pi-/.test(path.split("/node_modules/").slice(1).at(-1) ?? "");
}

function factoryOf(tree: Tree) {
	const [exported] = tree.nodes.flatMap((node) => {
		if (node.type === "ExportDefaultDeclaration") return node.declaration;
		const assigned = node.type === "AssignmentExpression" && node.left.type === "MemberExpression" && node.left;
		if (assigned && /^(module\.exports|exports\.default)$/.test(`${nameOf(assigned.object)}.${nameOf(assigned)}`))
			return node.right;
		return node.type === "ExportSpecifier" && nameOf(node.exported) === "default" ? node.local : [];
	});
	const value = resolved(tree, exported);
	const [name] = value?.type === "Identifier" ? tree.declarationsOf(value.name) : [];
	const factory = name ? tree.parentOf(name) : value;
	return factory && isFunction(factory) && "params" in factory ? factory : undefined;
}

/** Gives an extension's `pi` its type, where the author has given it none. No line moves. */
function withTypedFactory(text: string, file: string): string {
	const tree = parseModule(text, file);
	const factory = factoryOf(tree);
	const [parameter] = factory?.params ?? [];
	if (parameter?.type !== "Identifier" || parameter.typeAnnotation) return text;
	const typed = tree.isTypeScript ? `${parameter.name}: ${PI_API}` : `/** @type {${PI_API}} */ ${parameter.name}`;
	const hasParentheses = text.slice(Number(factory?.start), Number(parameter.start)).includes("(");
	return (
		text.slice(0, Number(parameter.start)) + (hasParentheses ? typed : `(${typed})`) + text.slice(Number(parameter.end))
	);
}

/** What TypeScript is given for one of the package's files. A build may have switched the check off for all of it. */
export function readSource(path: string, isEntry: boolean): string {
	const text = readText(path).replaceAll("@ts-nocheck", "");
	return isEntry ? withTypedFactory(text, path) : text;
}

/** Other packages' types say nothing of Pi's API, and take most of the time. Without them, their exports are `any`. */
export function createFileSystem(sources: ReadonlyMap<string, string>, root: string): FileSystemCallbacks {
	function readFile(path: string): string | typeof serverFS.useOS {
		const isLibrary = path.replace(root, "").includes("/node_modules/") && !/\/lib\.[\w.]+\.d\.ts$/.test(path);
		const isLeftOut =
			/\.[cm]?[jt]s$/.test(path) && (isLibrary ? !isPisFile(path) : path.startsWith(root) && isTooLarge(path));
		return sources.get(path) ?? (isLeftOut ? "" : serverFS.useOS);
	}
	return {
		readFile,
		directoryExists: serverFS.useOS,
		fileExists: serverFS.useOS,
		getAccessibleEntries: serverFS.useOS,
		realpath: serverFS.useOS,
		stat: serverFS.useOS,
		writeFile: serverFS.noop,
		removeFile: serverFS.noop,
	};
}

/** Pi's declarations for each import that its loader maps. */
async function mapImports(api: API, { folder, modules, renamed }: HostFacts): Promise<Record<string, string[]>> {
	const resolver = await api.createModuleResolver(OPTIONS);
	const found = Array.from(modules.keys(), async (specifier) => {
		const name = packageNameOf(specifier);
		const present = specifier.replace(name, renamed.get(name) ?? name);
		// Extensions get more from pi-ai than its main entry has.
		const widest = modules.has(`${present}/compat`) ? `${present}/compat` : present;
		const { resolvedModule } = await resolver.resolveModuleName(widest, join(folder, "dist"));
		return resolvedModule && isPisFile(resolvedModule.resolvedFileName)
			? [[specifier, [resolvedModule.resolvedFileName]]]
			: [];
	});
	return Object.fromEntries((await Promise.all(found)).flat());
}

export async function createProgram(
	api: API,
	host: HostFacts,
	files: readonly string[],
): Promise<{ program: Program; piModules: string[] }> {
	const paths = await mapImports(api, host);
	const piModules = [...new Set(Object.values(paths).flat())];
	return { program: await api.createProgram([...files, ...piModules], { ...OPTIONS, paths }), piModules };
}

/** Whether Pi's code for a declaration defines a member that the declaration leaves out, as it does internal ones. */
export function isDefinedBeside(declarationFile: string, member: string): boolean {
	const code = readFileSync(declarationFile.replace(/\.d\.ts$/, ".js"), "utf8");
	const name = member.replaceAll("$", "\\$");
	return new RegExp(`^ {4}(?:(?:async|get|static) )*${name}\\s*[(;=]|\\bthis\\.${name} =`, "m").test(code);
}
