import { type ParserPlugin, parse } from "@babel/parser";
import type { Comment, File, Identifier, Node } from "@babel/types";

/** A module's syntax without its types: what is left of it when Pi runs it. */
export interface Tree {
	readonly isTypeScript: boolean;
	/** In source order. */
	readonly nodes: readonly Node[];
	readonly comments: readonly Comment[];
	parentOf(node: Node): Node | undefined;
	/** From the parent outwards. */
	ancestorsOf(node: Node): Node[];
	/** Where a variable of this name is read, in any scope. */
	usesOf(name: string): Node[];
	/** Where one is declared, in any scope. */
	declarationsOf(name: string): Node[];
}

const TYPESCRIPT = /\.[cm]?tsx?$/;
const TYPE_KEYS = new Set(["typeAnnotation", "returnType", "typeParameters", "superTypeParameters", "implements"]);
const TYPE_NODES = new Set([
	"TSInterfaceDeclaration",
	"TSTypeAliasDeclaration",
	"TSDeclareFunction",
	"TSDeclareMethod",
]);
const NAME_KEYS = new Set(["key", "property", "label", "imported", "exported", "meta"]);
const DECLARING_KEYS = new Set(["id", "params", "param"]);

export function isNode(value: unknown): value is Node {
	return typeof (value as Node | null)?.type === "string";
}

function roleOf(parent: Node, key: string, grandparent: Node | undefined): "use" | "declaration" | "name" {
	if (NAME_KEYS.has(key)) return "computed" in parent && parent.computed ? "use" : "name";
	if (parent.type === "ExportSpecifier") {
		const { source, exportKind } = grandparent as { source?: Node; exportKind?: string };
		return source || exportKind === "type" || parent.exportKind === "type" ? "name" : "use";
	}
	const inPattern = parent.type === "ArrayPattern" || grandparent?.type === "ObjectPattern";
	return DECLARING_KEYS.has(key) || key === "local" || inPattern ? "declaration" : "use";
}

/** Throws Babel's error, which has a `loc`, for a file that can't be parsed. Like Pi, it takes no JSX. */
export function parseFile(text: string, file: string): File {
	const plugins: ParserPlugin[] = ["decorators-legacy", "deprecatedImportAssert"];
	if (TYPESCRIPT.test(file)) plugins.push("typescript");
	return parse(text, {
		sourceType: "unambiguous",
		allowReturnOutsideFunction: true,
		allowAwaitOutsideFunction: true,
		createImportExpressions: true,
		attachComment: false,
		errorRecovery: true,
		plugins,
	});
}

/** Throws as `parseFile` does. */
export function parseModule(text: string, file: string): Tree {
	const { program, comments } = parseFile(text, file);
	const nodes: Node[] = [];
	const parents = new Map<Node, Node>();
	const variables = new Map<string, Node[]>();
	function visit(node: Node): void {
		nodes.push(node);
		for (const key in node) {
			const value: unknown = node[key as keyof Node];
			if (typeof value !== "object" || key === "loc" || TYPE_KEYS.has(key)) continue;
			for (const child of Array.isArray(value) ? value : [value]) {
				if (!isNode(child) || TYPE_NODES.has(child.type) || ("declare" in child && child.declare)) continue;
				parents.set(child, node);
				if (child.type === "Identifier") {
					const entry = `${roleOf(node, key, parents.get(node))} ${child.name}`;
					if (!variables.get(entry)?.push(child)) variables.set(entry, [child]);
				}
				visit(child);
			}
		}
	}
	visit(program);

	function ancestorsOf(node: Node): Node[] {
		const parent = parents.get(node);
		return parent ? [parent, ...ancestorsOf(parent)] : [];
	}
	return {
		isTypeScript: TYPESCRIPT.test(file),
		nodes,
		comments: comments ?? [],
		parentOf: (node) => parents.get(node),
		ancestorsOf,
		usesOf: (name) => variables.get(`use ${name}`) ?? [],
		declarationsOf: (name) => variables.get(`declaration ${name}`) ?? [],
	};
}

export function lineOf(node: Node | Comment): number {
	return node.loc?.start.line ?? 1;
}

/** The text of a string literal, or of a template with nothing to fill in. */
export function textOf(node: Node | null | undefined): string | undefined {
	if (node?.type === "StringLiteral") return node.value;
	if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
	return node && isWrapper(node) ? textOf((node as { expression?: Node }).expression) : undefined;
}

/** `b` for the key in `{ b: 1 }`, for `a.b` and for `a["b"]`. */
export function nameOf(node: Node): string | undefined {
	if (node.type === "Identifier") return node.name;
	if (node.type !== "MemberExpression" && node.type !== "OptionalMemberExpression") return textOf(node);
	return node.computed ? textOf(node.property) : (node.property as Identifier).name;
}

/** Whether a node only passes on the value inside it, as `await x` and `x as T` do. */
function isWrapper({ type }: Node): boolean {
	return /^(AwaitExpression|TS(As|Satisfies|NonNull)Expression|TSTypeAssertion)$/.test(type);
}

/** `node` with the wrappers around it, and what holds that. */
export function contextOf(tree: Tree, node: Node): { value: Node; holder: Node | undefined } {
	const holder = tree.parentOf(node);
	return holder && isWrapper(holder) ? contextOf(tree, holder) : { value: node, holder };
}

/** What a variable was set to, if the module declares only one of that name. */
export function initialValueOf(tree: Tree, name: string): Node | undefined {
	const [only, another] = tree.declarationsOf(name);
	const declarator = only && !another ? tree.parentOf(only) : undefined;
	return (declarator?.type === "VariableDeclarator" && declarator.init) || undefined;
}
