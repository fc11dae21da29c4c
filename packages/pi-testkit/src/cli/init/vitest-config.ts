/** Reads a vitest config, and adds the plugin to it, without running it. */
import { parse } from "@babel/parser";
import type { Node, ObjectExpression, Program } from "@babel/types";

export const IMPORT = 'import { piTestkit } from "pi-testkit/vitest-plugin";';

/** Files that share a worker import Pi once. Tests that were written before may count on a worker of their own. */
export const newConfig = (sharesWorkers: boolean): string => `${IMPORT}
import { defineConfig } from "vitest/config";

export default defineConfig({ plugins: [piTestkit()]${sharesWorkers ? ", test: { isolate: false }" : ""} });
`;

/** A config that can't be parsed is like one that says nothing: vitest reports it better. */
function programOf(text: string): Program {
	try {
		return parse(text, { sourceType: "module", plugins: ["typescript"] }).program;
	} catch {
		return parse("").program;
	}
}

/** The object that an expression such as `mergeConfig(base, defineConfig(() => ({ … })))` is made from. */
function objectOf(node: Node | null | undefined, program: Program): ObjectExpression | undefined {
	switch (node?.type) {
		case "ObjectExpression":
			return node;
		case "CallExpression":
			return objectOf(node.arguments.at(-1), program);
		case "ArrowFunctionExpression":
			return objectOf(node.body, program);
		case "BlockStatement":
			return objectOf(node.body.at(-1), program);
		case "ReturnStatement":
			return objectOf(node.argument, program);
		case "TSAsExpression":
		case "TSSatisfiesExpression":
			return objectOf(node.expression, program);
		case "Identifier": {
			const variables = program.body.flatMap((one) => (one.type === "VariableDeclaration" ? one.declarations : []));
			return objectOf(variables.find(({ id }) => id.type === "Identifier" && id.name === node.name)?.init, program);
		}
		default:
			return undefined;
	}
}

function configOf(program: Program): ObjectExpression | undefined {
	return objectOf(program.body.find((one) => one.type === "ExportDefaultDeclaration")?.declaration, program);
}

function fieldOf(object: Node | undefined, name: string): Node | undefined {
	if (object?.type !== "ObjectExpression") return undefined;
	const isNamed = (key: Node): boolean => Object(key).name === name || Object(key).value === name;
	return object.properties.flatMap((one) => (one.type === "ObjectProperty" && isNamed(one.key) ? one.value : []))[0];
}

/** The strings of an option under `test`, where they are written out. */
export function listedIn(text: string, option: "include" | "setupFiles"): string[] {
	const value = fieldOf(fieldOf(configOf(programOf(text)), "test"), option);
	const items = value?.type === "ArrayExpression" ? value.elements : [value];
	return items.flatMap((one) => (one?.type === "StringLiteral" ? one.value : []));
}

export function setsTimeout(text: string): boolean {
	return fieldOf(fieldOf(configOf(programOf(text)), "test"), "testTimeout") !== undefined;
}

/** Puts `item` first in an object or array, on a line of its own if its first member has one. */
function insertInto(text: string, list: Node, item: string): string {
	const at = Number(list.start) + 1;
	const [, space = "", isEmpty] = /^(\s*)([\]}])?/.exec(text.slice(at)) ?? [];
	return `${text.slice(0, at)}${space}${item}${isEmpty ? "" : space ? "," : ", "}${text.slice(at)}`;
}

/** The config with the plugin. It comes back as it was where the plugin might not take effect, or might hide another. */
export function withPlugin(text: string): string {
	const program = programOf(text);
	const config = configOf(program);
	const plugins = fieldOf(config, "plugins");
	const mayHaveOthers = plugins || config?.properties.some(({ type }) => type === "SpreadElement");
	if (!config || fieldOf(fieldOf(config, "test"), "projects")) return text;
	if (mayHaveOthers && plugins?.type !== "ArrayExpression") return text;
	const added = plugins ? insertInto(text, plugins, "piTestkit()") : insertInto(text, config, "plugins: [piTestkit()]");
	// Before vitest's own import, which is where a formatter sorts it.
	const imports = program.body.filter((one) => one.type === "ImportDeclaration");
	const next = imports.find(({ source }) => source.value.startsWith("vite")) ?? imports[0];
	const at = next?.start ?? 0;
	return `${added.slice(0, at)}${IMPORT}\n${added.slice(at)}`;
}
