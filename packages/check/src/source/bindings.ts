import type { ImportDeclaration, Node } from "@babel/types";
import { contextOf, isTested, lineOf, nameOf, type Tree } from "@pi-testkit/harness/source";

/** An export that a module takes from another, and counts on. */
export interface Needed {
	readonly name: string;
	readonly line: number;
	/** The lines that use it. */
	readonly usedAt: readonly number[];
}

/** A variable is needed if the code runs it, and never asks whether it is there. */
function neededAs(tree: Tree, variable: string, name: string | undefined, at: Node): Needed[] {
	const uses = tree.usesOf(variable).filter((use) => tree.parentOf(use)?.type !== "ExportSpecifier");
	if (!name || uses.length === 0 || uses.some((use) => isTested(tree, use))) return [];
	return [{ name, line: lineOf(at), usedAt: uses.map(lineOf) }];
}

function neededByPattern(tree: Tree, pattern: Node): Needed[] {
	if (pattern.type === "Identifier") return neededOfNamespace(tree, pattern.name);
	if (pattern.type !== "ObjectPattern") return [];
	return pattern.properties.flatMap((property) => {
		if (property.type !== "ObjectProperty" || property.computed || property.value.type !== "Identifier") return [];
		return neededAs(tree, property.value.name, nameOf(property.key), property);
	});
}

function neededOfNamespace(tree: Tree, variable: string): Needed[] {
	// With two variables of one name, a use may be of the other.
	if (tree.declarationsOf(variable).length > 1) return [];
	const uses = tree.usesOf(variable);
	const tested = uses.map((use) => {
		const { holder } = contextOf(tree, use);
		if (holder?.type === "BinaryExpression" && holder.operator === "in") return nameOf(holder.left);
		return holder && isTested(tree, holder) ? nameOf(holder) : undefined;
	});
	return uses.flatMap((use) => neededOfValue(tree, use)).filter(({ name }) => !tested.includes(name));
}

/** What is taken from an expression whose value is a whole module. */
export function neededOfValue(tree: Tree, node: Node): Needed[] {
	const { value, holder } = contextOf(tree, node);
	const isPromise = node.type === "ImportExpression" && tree.parentOf(node)?.type !== "AwaitExpression";
	if (holder?.type === "VariableDeclarator" && !isPromise) return neededByPattern(tree, holder.id);
	if (holder?.type !== "MemberExpression" || holder.object !== value) return [];
	const name = nameOf(holder);
	if (!isPromise)
		return name && !isTested(tree, holder) ? [{ name, line: lineOf(holder), usedAt: [lineOf(holder)] }] : [];
	const call = tree.parentOf(holder);
	const callback = name === "then" && call?.type === "CallExpression" ? call.arguments[0] : undefined;
	return callback && "params" in callback && callback.params[0] ? neededByPattern(tree, callback.params[0]) : [];
}

export function neededByImport(tree: Tree, { specifiers }: ImportDeclaration): Needed[] {
	return specifiers.flatMap((specifier) => {
		const variable = specifier.local.name;
		// Pi's loader gives the whole module as the default of one that has none.
		if (specifier.type === "ImportDefaultSpecifier") return [];
		if (specifier.type === "ImportNamespaceSpecifier") return neededOfNamespace(tree, variable);
		return specifier.importKind === "type" ? [] : neededAs(tree, variable, nameOf(specifier.imported), specifier);
	});
}
