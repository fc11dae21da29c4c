import type { CallExpression, ExportNamedDeclaration, ImportDeclaration, Node } from "@babel/types";
import { initialValueOf, isCaught, isFunction, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";
import { type Needed, neededByImport, neededOfValue } from "./bindings.ts";

export interface Import {
	readonly specifier: string;
	readonly line: number;
	/** `erased`: only types, so Pi never looks for it. `node`: through `createRequire`, past Pi's loader. */
	readonly how: "erased" | "static" | "import()" | "require" | "node";
	/** Whether the code goes on without it. */
	readonly caught: boolean;
	/** Whether it is inside a function, and so not run as the module loads. */
	readonly lazy: boolean;
	readonly needs: readonly Needed[];
	/** What it exports again, from the new name to the old. `*` stands for all. */
	readonly passesOn: Readonly<Record<string, string>>;
}

type Found = Pick<Import, "how"> & Partial<Import> & { source: Node | undefined };

function fromImport(tree: Tree, node: ImportDeclaration): Found {
	const { source, specifiers, importKind } = node;
	const values = specifiers.filter((one) => !("importKind" in one && one.importKind === "type"));
	// TypeScript drops an import whose names are never run, whether or not it says `type`.
	const isUnused = specifiers.length > 0 && values.every(({ local }) => tree.usesOf(local.name).length === 0);
	if (importKind === "type" || (tree.isTypeScript && isUnused)) return { source, how: "erased" };
	const passesOn = values.flatMap((one) =>
		tree.usesOf(one.local.name).flatMap((use) => {
			const parent = tree.parentOf(use);
			return parent?.type === "ExportSpecifier" && "imported" in one
				? [[nameOf(parent.exported), nameOf(one.imported)]]
				: [];
		}),
	);
	return { source, how: "static", needs: neededByImport(tree, node), passesOn: Object.fromEntries(passesOn) };
}

function fromExport({ source, specifiers, exportKind }: ExportNamedDeclaration): Found | undefined {
	if (!source) return undefined;
	const values = specifiers.filter((one) => !("exportKind" in one && one.exportKind === "type"));
	if (exportKind === "type" || (specifiers.length > 0 && values.length === 0)) return { source, how: "erased" };
	const names = values.flatMap((one) => ("local" in one ? [[nameOf(one.exported), one.local.name]] : []));
	return { source, how: "static", passesOn: Object.fromEntries(names) };
}

function kindOfRequire(tree: Tree, call: CallExpression): "require" | "node" | undefined {
	const { callee } = call;
	const made = callee.type === "Identifier" ? initialValueOf(tree, callee.name) : callee;
	if (made?.type === "CallExpression" && nameOf(made.callee) === "createRequire") return "node";
	// `__require` is what esbuild writes.
	if (callee.type !== "Identifier" || !/^(__)?require$/.test(callee.name)) return undefined;
	const around = tree.ancestorsOf(call).filter(isFunction);
	const isParameter = tree.declarationsOf(callee.name).some((name) => around.includes(tree.parentOf(name) as Node));
	return isParameter ? undefined : "require";
}

function find(tree: Tree, node: Node): Found | undefined {
	const late = (how: Import["how"] | undefined, source: Node | undefined): Found | undefined =>
		how && {
			source,
			how,
			caught: isCaught(tree, node),
			lazy: tree.ancestorsOf(node).some(isFunction),
			needs: neededOfValue(tree, node),
		};
	switch (node.type) {
		case "ImportDeclaration":
			return fromImport(tree, node);
		case "ExportNamedDeclaration":
			return fromExport(node);
		case "ExportAllDeclaration":
			return { source: node.source, how: node.exportKind === "type" ? "erased" : "static", passesOn: { "*": "*" } };
		case "TSImportEqualsDeclaration": {
			if (node.moduleReference.type !== "TSExternalModuleReference") return undefined;
			const isErased = node.importKind === "type" || tree.usesOf(node.id.name).length === 0;
			return { source: node.moduleReference.expression, how: isErased ? "erased" : "static" };
		}
		case "ImportExpression":
			return late("import()", node.source);
		case "CallExpression":
			return node.arguments.length === 1 ? late(kindOfRequire(tree, node), node.arguments[0]) : undefined;
		default:
			return undefined;
	}
}

/** Every import whose specifier is written out, or is a constant that is. */
export function findImports(tree: Tree): Import[] {
	const imports = tree.nodes.flatMap((node): Import[] => {
		const found = find(tree, node);
		if (!found?.source) return [];
		const { source, ...rest } = found;
		const specifier = textOf(source.type === "Identifier" ? initialValueOf(tree, source.name) : source);
		return specifier
			? [{ specifier, line: lineOf(source), caught: false, lazy: false, needs: [], passesOn: {}, ...rest }]
			: [];
	});
	// Code that has tried an import knows whether it is there, or has installed it since.
	const isTried = ({ specifier, how, lazy, line }: Import): boolean =>
		how !== "static" &&
		imports.some((other) => other.caught && other.specifier === specifier && (lazy || other.line <= line));
	return imports.map((one) => ({ ...one, caught: isTried(one) }));
}

/** The names that a module exports by name, and that an `export *` beside them therefore doesn't supply. */
export function findOwnExports(tree: Tree): string[] {
	return tree.nodes.flatMap((node) => {
		if (node.type !== "ExportNamedDeclaration") return [];
		const { declaration, specifiers } = node;
		const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
		const ids = declared.flatMap((one) => (one && "id" in one && one.id ? [one.id] : []));
		return [...ids, ...specifiers.map(({ exported }) => exported)].flatMap((id) => nameOf(id) ?? []);
	});
}
