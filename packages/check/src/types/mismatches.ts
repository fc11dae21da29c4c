/** Of all that TypeScript objects to, the few things that concern Pi's API and go wrong when the code runs. */
import { parseModule, type Tree } from "@pi-testkit/harness/source";
import type { Node } from "typescript/ast";
import * as ast from "typescript/ast";
import { type Diagnostic, type Program, SymbolFlags, type Type, type Symbol as TypeSymbol } from "typescript/async";
import { asksFor, isAlternative, isMember, throwsIfUndefined, usesOfDestructured } from "./guards.ts";
import { isDefinedBeside, isPisFile } from "./program.ts";

export type Mismatch = { readonly file: string; readonly line: number } & (
	| {
			readonly kind: "member";
			readonly owner: string;
			readonly name: string;
			readonly throws: boolean;
			/** The owner's members. */
			readonly known: readonly string[];
	  }
	| { readonly kind: "unknown-option" | "missing-options"; readonly callee: string; readonly names: readonly string[] }
	| { readonly kind: "other-class"; readonly callee: string; readonly given: string; readonly wanted: string }
);

/** TypeScript's codes for them. */
const NO_SUCH_MEMBER = [2339, 2551];
const UNKNOWN_PROPERTY = [2353, 2561];
const WRONG_ARGUMENT = [2345, 2739, 2740, 2741];

/** @param sources The text of each of the package's files, by its path. */
export async function findMismatches(
	program: Program,
	sources: ReadonlyMap<string, string>,
	piModules: readonly string[],
): Promise<Mismatch[]> {
	const { checker } = program.getProject();
	const trees = new Map<string, Tree>();
	function treeOf(path: string): Tree {
		const tree = trees.get(path) ?? parseModule(sources.get(path) ?? "", path);
		trees.set(path, tree);
		return tree;
	}

	/** The file of Pi's that declares a symbol. A whole module doesn't count: its exports have a rule of their own. */
	async function pisFileOf(symbol: TypeSymbol | undefined): Promise<string | undefined> {
		const [handle] = symbol?.declarations ?? [];
		if (!handle || handle.kind === ast.SyntaxKind.SourceFile || !isPisFile(handle.path)) return undefined;
		return (await handle.resolve())?.getSourceFile().fileName;
	}

	async function describeOwner(type: Type): Promise<{ name: string; file: string; isClass: boolean } | undefined> {
		const symbol = (await type.getAliasSymbol()) ?? (await type.getSymbol());
		const file = await pisFileOf(symbol);
		const name = symbol?.name.startsWith("__") ? "object" : symbol?.name;
		return symbol && file && name ? { name, file, isClass: (symbol.flags & SymbolFlags.Class) !== 0 } : undefined;
	}

	async function listPisTypes(): Promise<{ type: Type; isClass: boolean }[]> {
		const modules = await checker.getSymbolOfSourceFile(piModules);
		const exported = await Promise.all(modules.flatMap((module) => (module ? checker.getExportsOfModule(module) : [])));
		const types = exported.flat().map(async (one) => {
			const symbol = one.flags & SymbolFlags.Alias ? await checker.getAliasedSymbol(one) : one;
			if (!(symbol.flags & (SymbolFlags.Class | SymbolFlags.Interface))) return [];
			return { type: await checker.getDeclaredTypeOfSymbol(symbol), isClass: (symbol.flags & SymbolFlags.Class) !== 0 };
		});
		return (await Promise.all(types)).flat();
	}
	let pisTypes: ReturnType<typeof listPisTypes> | undefined;

	/** Whether a value is a parameter whose type Pi gives, as a handler's `ctx` is. An author's annotation may be loose. */
	async function isTypedByPi(value: Node): Promise<boolean> {
		const symbol = ast.isIdentifier(value) ? await checker.getSymbolAtLocation(value) : undefined;
		const declaration = await symbol?.valueDeclaration?.resolve();
		return declaration !== undefined && ast.isParameterDeclaration(declaration) && !declaration.type;
	}

	/** Whether the value may be of a richer type that has the member, as a ReadonlySessionManager is a SessionManager. */
	async function mayBeRicher(value: Node, type: Type, name: string): Promise<boolean> {
		pisTypes ??= listPisTypes();
		const onlyClasses = await isTypedByPi(value);
		const candidates = (await pisTypes).filter(({ isClass }) => isClass || !onlyClasses);
		const verdicts = candidates.map(
			async (one) => (await one.type.getProperty(name)) && checker.isTypeAssignableTo(one.type, type),
		);
		return (await Promise.all(verdicts)).some(Boolean);
	}

	async function judgeMember(
		token: Node,
		file: string,
		{ pos }: Diagnostic,
		line: number,
	): Promise<Mismatch | undefined> {
		const { parent } = token;
		const isDestructured = ast.isBindingElement(parent);
		if (!isDestructured && !ast.isPropertyAccessExpression(parent)) return undefined;
		const value = isDestructured ? parent.parent : parent.expression;
		const name = token.getText();
		const type = await (await checker.getTypeAtLocation(value)).getNonNullableType();
		const owner = await describeOwner(type);
		if (!owner || (owner.isClass && isDefinedBeside(owner.file, name))) return undefined;
		// The author may know which case of a union it is.
		const cases = type.isUnionType() ? await type.getTypes() : [];
		const isOpen = async (one: Type) => (await one.getProperty(name)) ?? one.getStringIndexType();
		if ((await Promise.all(cases.map(isOpen))).some(Boolean) || (await mayBeRicher(value, type, name)))
			return undefined;

		const tree = treeOf(file);
		const accesses = tree.nodes.filter(isMember).filter(({ property }) => property.start === pos);
		const uses = isDestructured ? usesOfDestructured(tree, pos) : accesses.filter((one) => !isAlternative(tree, one));
		const isAsked = [...sources].some(
			([path, text]) => text.includes(name) && asksFor(treeOf(path), name, accesses[0]),
		);
		if (uses.length === 0 || isAsked) return undefined;
		const throws = uses.some((use) => throwsIfUndefined(tree, use));
		const known = (await type.getProperties()).map((property) => property.name);
		return { kind: "member", file, line, owner: owner.name, name, throws, known };
	}

	/**
	 * Only an argument of a function or class that is imported from Pi. What a package registers is judged as it runs,
	 * since Pi does without much that its types require there.
	 */
	async function judgeArgument(
		token: Node,
		file: string,
		{ code }: Diagnostic,
		line: number,
	): Promise<Mismatch | undefined> {
		const isKey = UNKNOWN_PROPERTY.includes(code);
		const start = isKey || !ast.isIdentifier(token) ? token.parent : token;
		const argument =
			isKey || (ast.isPropertyAccessExpression(start.parent) && start.parent.name === start) ? start.parent : start;
		const call = argument.parent;
		if (!ast.isCallExpression(call) && !ast.isNewExpression(call)) return undefined;
		const index = call.arguments?.indexOf(argument as ast.Expression) ?? -1;
		const imported =
			index >= 0 && ast.isIdentifier(call.expression) && (await checker.getSymbolAtLocation(call.expression));
		if (!imported || !(imported.flags & SymbolFlags.Alias)) return undefined;
		const symbol = await checker.getAliasedSymbol(imported);
		const callee = symbol.name;
		if (callee === "defineTool" || !(await pisFileOf(symbol))) return undefined;
		if (isKey) return { kind: "unknown-option", file, line, callee, names: [token.getText()] };

		const given = await checker.getTypeAtLocation(argument);
		const wanted = await (await checker.getContextualTypeForArgumentAtIndex(call, index))?.getNonNullableType();
		if (!wanted) return undefined;
		if (ast.isObjectLiteralExpression(argument)) {
			const present = (await given.getProperties()).map(({ name }) => name);
			const required = (await wanted.getProperties()).filter(({ flags }) => !(flags & SymbolFlags.Optional));
			// A key that is a symbol is a brand, which exists only in the types.
			const names = required.map(({ name }) => name).filter((name) => !present.includes(name) && !name.includes("@"));
			return names.length > 0 ? { kind: "missing-options", file, line, callee, names } : undefined;
		}
		const [from, to] = await Promise.all([given, wanted].map(describeOwner));
		if (!from?.isClass || !to?.isClass || from.name === to.name) return undefined;
		// The line that a stack would name.
		const callLine = call.getSourceFile().getLineAndCharacterOfPosition(call.getStart()).line + 1;
		return { kind: "other-class", file, line: callLine, callee, given: from.name, wanted: to.name };
	}

	const mismatches: Mismatch[] = [];
	for (const diagnostic of await program.getSemanticDiagnostics([...sources.keys()])) {
		const { code, fileName = "", pos, startPosition } = diagnostic;
		const isArgument = UNKNOWN_PROPERTY.includes(code) || WRONG_ARGUMENT.includes(code);
		const judge = NO_SUCH_MEMBER.includes(code) ? judgeMember : isArgument && judgeArgument;
		const sourceFile = judge && sources.has(fileName) && (await program.getSourceFile(fileName));
		if (!judge || !sourceFile) continue;
		const found = await judge(
			ast.getTokenAtPosition(sourceFile, pos),
			fileName,
			diagnostic,
			(startPosition?.line ?? 0) + 1,
		);
		if (found) mismatches.push(found);
	}
	return mismatches;
}
