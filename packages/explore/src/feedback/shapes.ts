/** Guesses what a member of parsed JSON holds, from all that the package's source says about members of that name. */
import type { Node } from "@babel/types";
import { childrenOf } from "./instrument.ts";

/** Stands for a made-up word in an example. */
export const ANY_TEXT = "\0";

/** Examples by the name of the member. Those from a declared type come first. */
export type Shapes = Map<string, unknown[]>;

const TEXT_METHODS =
	/^(trim\w*|to(Lower|Upper)Case|startsWith|endsWith|split|replace\w*|match|substring|localeCompare)$/;
const LIST_METHODS = /^(map|flatMap|filter|forEach|find\w*|some|every|reduce|sort|push|length)$/;

const SIMPLE: Readonly<Record<string, unknown[]>> = {
	TSStringKeyword: [ANY_TEXT],
	TSNumberKeyword: [7],
	TSBooleanKeyword: [true, false],
	TSTypeLiteral: [{}],
	StringLiteral: [ANY_TEXT],
	TemplateLiteral: [ANY_TEXT],
	NumericLiteral: [7],
	BooleanLiteral: [true, false],
	ObjectExpression: [{}],
	ArrayExpression: [[{}], [ANY_TEXT]],
};

function nameOf(node: Node | null | undefined): string | undefined {
	if (node?.type === "Identifier") return node.name;
	if (node?.type === "StringLiteral") return node.value;
	const isMember = node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";
	return isMember && !node.computed ? nameOf(node.property) : undefined;
}

export function learnShapes(shapes: Shapes, program: Node): void {
	const aliases = new Map<string, Node>();
	const declared: [string | undefined, Node][] = [];

	function examplesOf(type: Node, depth = 0): unknown[] {
		const inner = (part: Node): unknown[] => (depth < 4 ? examplesOf(part, depth + 1) : []);
		const listOf = (item: Node): unknown[] => inner(item).map((one) => [one]);
		if (type.type === "TSUnionType") return type.types.flatMap(inner);
		if (type.type === "TSLiteralType") return "value" in type.literal ? [type.literal.value] : [];
		if (type.type === "TSArrayType") return listOf(type.elementType);
		if (type.type === "TSTypeOperator" || type.type === "TSParenthesizedType") return inner(type.typeAnnotation);
		if (type.type !== "TSTypeReference") return SIMPLE[type.type] ?? [];
		const [name = "", [item] = []] = [nameOf(type.typeName), type.typeParameters?.params];
		const alias = aliases.get(name);
		return item && name.endsWith("Array") ? listOf(item) : alias ? inner(alias) : [{}, ANY_TEXT];
	}

	function add(name: string | undefined, examples: unknown[] = []): void {
		if (name && examples.length > 0) shapes.set(name, [...(shapes.get(name) ?? []), ...examples].slice(0, 24));
	}

	function visit(node: Node): void {
		if (node.type === "TSTypeAliasDeclaration") aliases.set(node.id.name, node.typeAnnotation);
		else if (node.type === "TSPropertySignature" && node.typeAnnotation)
			declared.push([nameOf(node.key), node.typeAnnotation.typeAnnotation]);
		else if (node.type === "ObjectProperty") add(nameOf(node.key), SIMPLE[node.value.type]);
		else if (node.type === "LogicalExpression") add(nameOf(node.left), SIMPLE[node.right.type]);
		else if (node.type === "ForOfStatement") add(nameOf(node.right), SIMPLE.ArrayExpression);
		else if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") {
			const member = nameOf(node) ?? "map";
			const kind = TEXT_METHODS.test(member) ? "String" : member === "toFixed" ? "Numeric" : undefined;
			const container = LIST_METHODS.test(member) ? SIMPLE.ArrayExpression : [{}];
			add(nameOf(node.object), kind ? SIMPLE[`${kind}Literal`] : container);
		}
		for (const child of childrenOf(node)) visit(child);
	}

	visit(program);
	for (const [name, type] of declared.toReversed())
		if (name) shapes.set(name, [...examplesOf(type), ...(shapes.get(name) ?? [])]);
}
