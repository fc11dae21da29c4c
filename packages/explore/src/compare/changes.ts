/** Which statements differ between two versions of a package. Comments, layout, types and variables' names don't count. */
import type { Node } from "@babel/types";
import { isNode, parseModule, type Tree } from "@pi-testkit/harness/source";
import { diffArrays } from "diff";
import type { Place } from "../core/run.ts";
import { instrument } from "../feedback/instrument.ts";
import type { Weights } from "../search/coverage.ts";
import { type Edit, editOf, gistOf } from "./edits.ts";

/** Statements that follow one another, and were changed, added or removed together. */
export interface Change extends Place {
	/** Whether it only removes code, so that its place is in the earlier version. */
	readonly isRemoval: boolean;
	/** The words that went and came in its strings and its members' names. */
	readonly gist: Edit;
}

/** The changed code of one version. */
export interface Changed {
	/** By module and counter. */
	readonly counters: ReadonlyMap<string, ReadonlyMap<number, { change: Change; isStatement: boolean }>>;
	/** Those counters, and the ones that lead to them. */
	readonly weights: Weights;
}

/** What one counter counts, without the parts that have counters of their own. */
interface Unit {
	readonly file: string;
	readonly index: number;
	readonly line: number;
	readonly isStatement: boolean;
	readonly node: Node;
	readonly tree: Tree;
	/** Undefined at the top level. */
	readonly owner: Node | undefined;
	/** Its syntax, with `_` for each of `names`. */
	readonly shape: string;
	readonly names: readonly string[];
	/** Its strings, and the names of members. */
	readonly texts: readonly string[];
}

const NO_MEANING =
	/^(start|end|loc|range|extra|shorthand|optional|definite|accessibility|readonly|override|typeAnnotation|returnType|type(Parameters|Arguments)|superType\w+|implements|expression|method|exportKind)$/;
const ONLY_TYPES = /^(TS(As|Satisfies|NonNull)Expression|TSTypeAssertion)$/;
const FUNCTION = /Function(Declaration|Expression)$|Method$/;
/** A call of a changed function weighs less than the change, and a call of that caller less again. */
const WEIGHTS = [60, 30, 15, 8];

const ownerOf = (tree: Tree, node: Node): Node | undefined =>
	tree.ancestorsOf(node).find(({ type }) => FUNCTION.test(type));

function unitsOf(file: string, source: string): Unit[] {
	let tree: Tree;
	try {
		tree = parseModule(source, file);
	} catch {
		// Pi reports the syntax error.
		return [];
	}
	const { counters, counted } = instrument(source, tree.nodes[0] as Node, "");
	const [apart, begun] = [new Set(counted), new Set<Node | undefined>()];

	/** What a name from a library stands for. */
	function importedAs(name: string): string | undefined {
		const specifier = tree.parentOf(tree.declarationsOf(name)[0] as Node);
		const declaration = specifier && tree.parentOf(specifier);
		if (declaration?.type !== "ImportDeclaration" || declaration.source.value.startsWith(".")) return undefined;
		return `${declaration.source.value} ${Object(specifier).imported?.name}`;
	}

	function print(value: unknown, names: string[], root: Node, isName = false): string {
		if (Array.isArray(value)) return value.map((one) => print(one, names, root)).join("");
		if (!isNode(value)) return value === null || value === undefined ? "" : JSON.stringify(value);
		if (value !== root && apart.has(value)) return "#";
		if (value.type === "BlockStatement") return print(value.body, names, root) && "#";
		if (ONLY_TYPES.test(value.type)) return print(Object(value).expression, names, root);
		if (value.type === "TemplateElement") return `«${value.value.cooked}»`;
		if (value.type === "StringLiteral") return `«${value.value}»`;
		if (value.type === "TemplateLiteral" && value.expressions.length === 0) return print(value.quasis, names, root);
		if (value.type === "Identifier") {
			if (isName || tree.declarationsOf(value.name).length === 0) return `«${value.name}»`;
			const imported = importedAs(value.name);
			if (!imported) names.push(value.name);
			return imported ?? "_";
		}
		const members = Object.entries(value).filter(
			([key, part]) => !NO_MEANING.test(key) || (key === "expression" && isNode(part)),
		);
		const isKey = (key: string): boolean => (key === "key" || key === "property") && !Object(value).computed;
		return `(${members.map(([key, part]) => print(part, names, root, isKey(key))).join(" ")})`;
	}

	const units = counters.map(({ line, isStatement }, index): Unit => {
		const [node, names] = [counted[index] as Node, [] as string[]];
		const owner = ownerOf(tree, node);
		// A declared function has no counter, so its first statement stands for its parameters.
		const head = owner?.type === "FunctionDeclaration" && !begun.has(owner) ? [owner.async, owner.params] : [];
		begun.add(owner);
		const shape = print(head, names, node) + print(node, names, node);
		return {
			file,
			index,
			line,
			isStatement,
			node,
			tree,
			owner,
			shape,
			names,
			texts: shape.match(/(?<=«)[^»]*/g) ?? [],
		};
	});
	return units.sort((a, b) => Number(a.node.start) - Number(b.node.start));
}

function isVisible(name: string, { tree, node }: Unit): boolean {
	const around = [undefined, ...tree.ancestorsOf(node)];
	return tree.declarationsOf(name).some((one) => {
		const parent = tree.parentOf(one) as Node;
		return around.includes(ownerOf(tree, Object(parent).id === one ? parent : one));
	});
}

/** Another name is another variable only if both versions could have used either. */
const usesOthers = (a: Unit, b: Unit): boolean =>
	a.names.some((name, at) => name !== b.names[at] && isVisible(name, b) && isVisible(String(b.names[at]), a));

/** The runs of units that differ, on both sides. A function that has only moved is left out first. */
function align(before: readonly Unit[], after: readonly Unit[]): [Unit[], Unit[]][] {
	const functionsOf = (units: readonly Unit[]): Unit[][] => [
		...Map.groupBy(units, (unit) => unit.owner ?? unit).values(),
	];
	const pairs: [Unit, Unit][] = [];
	const paired = new Set<Unit>();
	for (const keyOf of [({ file, shape, names }: Unit) => file + shape + names, ({ shape }: Unit) => shape]) {
		const left = (units: readonly Unit[]): Unit[][] => functionsOf(units.filter((unit) => !paired.has(unit)));
		const earlier = Map.groupBy(left(before), (units) => units.map(keyOf).join());
		for (const units of left(after)) {
			for (const [at, old] of earlier.get(units.map(keyOf).join())?.shift()?.entries() ?? []) {
				pairs.push([old, units[at] as Unit]);
				paired.add(old).add(units[at] as Unit);
			}
		}
	}
	const runs: [Unit[], Unit[]][] = [];
	const [olds, news] = [before, after].map((units) => units.filter((one) => !paired.has(one))) as [Unit[], Unit[]];
	let open: Unit[] = [];
	for (const { added, removed, count } of diffArrays(olds.slice(), news.slice(), {
		comparator: (a, b) => a.shape === b.shape,
	})) {
		const [gone, come] = [added ? [] : olds.splice(0, count), removed ? [] : news.splice(0, count)];
		if (added || removed) open.push(...gone, ...come);
		else {
			pairs.push(...gone.map((old, at): [Unit, Unit] => [old, come[at] as Unit]));
			close();
		}
	}
	function close(): void {
		if (open.length > 0)
			runs.push([open.filter((one) => before.includes(one)), open.filter((one) => after.includes(one))]);
		open = [];
	}
	close();
	return [...runs, ...pairs.filter(([a, b]) => usesOthers(a, b)).map(([a, b]): [Unit[], Unit[]] => [[a], [b]])];
}

/** The variable that a statement at the top level declares. */
function constantOf({ node, owner }: Unit): string | undefined {
	const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : node;
	return !owner && declaration?.type === "VariableDeclaration"
		? Object(declaration.declarations[0]?.id).name
		: undefined;
}

function nameOfFunction({ tree, owner }: Unit): string | undefined {
	const [own, parent] = [Object(owner), Object(owner && tree.parentOf(owner))];
	return (own.id ?? own.key ?? parent.id)?.name;
}

function weigh(units: readonly Unit[], changed: readonly Unit[]): Weights {
	const weights = new Map<Unit, number>();
	let reached = changed;
	for (const weight of WEIGHTS) {
		for (const unit of reached) weights.set(unit, weight);
		const names = new Set(reached.flatMap((unit) => nameOfFunction(unit) ?? []));
		const owners = new Set(reached.flatMap(({ tree, owner }) => (owner ? tree.ancestorsOf(owner) : [])));
		const calls = ({ shape, names: used }: Unit): boolean =>
			[...names].some((name) => used.includes(name) || shape.includes(`«${name}»`));
		reached = units.filter((unit) => !weights.has(unit) && (owners.has(unit.node) || calls(unit)));
	}
	return byCounter(weights);
}

function byCounter<Value>(values: ReadonlyMap<Unit, Value>): Map<string, Map<number, Value>> {
	const byFile = Map.groupBy(values, ([{ file }]) => file);
	return new Map([...byFile].map(([file, all]) => [file, new Map(all.map(([{ index }, value]) => [index, value]))]));
}

/** @param sources The text of each module by its path, before and after. */
export function findChanges(
	...sources: [ReadonlyMap<string, string>, ReadonlyMap<string, string>]
): [Changed, Changed] {
	const sides = sources.map((texts) =>
		[...texts.keys()].sort().flatMap((file) => unitsOf(file, String(texts.get(file)))),
	);
	const changes = new Map<Unit, Change>();
	for (const [gone, come] of align(...(sides as [Unit[], Unit[]]))) {
		// What lies between two functions has been left out, so a run may span several.
		const ofBoth = [gone, come].map((units) => [...Map.groupBy(units, ({ owner, node }) => owner ?? node).values()]);
		const [olds = [], news = []] = ofBoth;
		for (let at = 0; at < Math.max(olds.length, news.length); at++) {
			const units = [...(news[at] ?? []), ...(olds[at] ?? [])];
			const { file, line } = units[0] as Unit;
			const [old, now] = [olds[at], news[at]].map((side = []) => side.flatMap(({ texts }) => texts).join(" "));
			const change = { file, line, isRemoval: !news[at], gist: gistOf(editOf([old], [now])) };
			for (const unit of units) changes.set(unit, change);
		}
	}
	return sides.map((units): Changed => {
		const own = new Map(
			units.flatMap((unit) => {
				const change = changes.get(unit);
				return change ? [[unit, { change, isStatement: unit.isStatement }] as const] : [];
			}),
		);
		// A constant is set at start-up, and takes effect where it is used.
		const constants = new Map([...own].map(([unit, { change }]) => [constantOf(unit), change]));
		for (const unit of units) {
			const change = unit.names.map((name) => constants.get(name)).find(Boolean);
			if (change && !own.has(unit)) own.set(unit, { change, isStatement: false });
		}
		return { counters: byCounter(own), weights: weigh(units, [...own.keys()]) };
	}) as [Changed, Changed];
}
