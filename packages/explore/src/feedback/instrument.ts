/** Puts counters and taps into a module's source. No line moves, so stacks still name the author's lines. */
import type { Node } from "@babel/types";
import { isNode } from "@pi-testkit/harness/source";
import type { Counter, LateCall } from "../core/run.ts";

const METHODS = [
	...["includes", "indexOf", "startsWith", "endsWith", "split", "has", "get"],
	...["test", "exec", "match", "matchAll", "replace", "replaceAll"],
] as const;

/** The calls whose last argument is tapped, by their names in the source. */
const FUNCTIONS: Readonly<Record<string, Operation>> = {
	"Array.isArray": "isArray",
	"Object.keys": "entries",
	"Object.values": "entries",
	"Object.entries": "entries",
	matchesKey: "key",
	setActiveTools: "tools",
	sendUserMessage: "send",
	...{ complete: "ask", completeSimple: "ask", stream: "ask", streamSimple: "ask" },
};

/** The calls with two arguments that are both tapped, by the end of their names. */
const PAIRS: [RegExp, Operation][] = [
	[/(^Object\.hasOwn|\.hasOwnProperty\.call)$/, "own"],
	[/(\.find|\bgetModel)$/, "model"],
];

/** The calls whose result is tapped, by the name of the method. */
const RESULTS: Readonly<Record<string, Operation>> = {
	getSettings: "settings",
	getPrototypeOf: "prototype",
	...{ getBranch: "session", getEntries: "session", buildSessionContext: "session" },
	getContextUsage: "usage",
};

/** What the code does at a tap. */
export type Operation =
	| (typeof METHODS)[number]
	| ("equal" | "order" | "in" | "index" | "typeof" | "isArray" | "entries" | "key")
	| LateCall
	| ("own" | "model" | "binding")
	| ("env" | "session" | "usage" | "settings" | "prototype" | "spread" | "merged" | "caught" | "catcher");

export interface Instrumented {
	readonly code: string;
	readonly counters: readonly Counter[];
	/** What each counter counts. */
	readonly counted: readonly Node[];
	readonly taps: readonly Operation[];
}

const NO_CODE = /^(Import|ExportAll|Function)Declaration$|^(Empty|Block)Statement$|^TS/;
const FUNCTION = /^(FunctionDeclaration|(Arrow)?FunctionExpression|(Object|Class|ClassPrivate)Method)$/;

export function childrenOf(node: Node): Node[] {
	const children = Object.values(node).flat().filter(isNode);
	return children.sort((a, b) => Number(a.start) - Number(b.start));
}

function runs(node: Node): boolean {
	if ("declare" in node && node.declare) return false;
	if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration")
		return isNode(node.declaration) && runs(node.declaration);
	return !NO_CODE.test(node.type);
}

/** `a.b` for a chain of plain names, which can be evaluated twice. */
function chainOf(node: Node): string | undefined {
	if (node.type === "Identifier") return node.name;
	if (node.type === "ThisExpression") return "this";
	if (node.type === "TSNonNullExpression" || node.type === "TSAsExpression") return chainOf(node.expression);
	if ((node.type !== "MemberExpression" && node.type !== "OptionalMemberExpression") || node.computed) return undefined;
	const head = chainOf(node.object);
	return head && node.property.type === "Identifier" ? `${head}.${node.property.name}` : undefined;
}

/**
 * @param probe The name of a global with three members: `count(counter)`, `tap(site, left, right)`, which returns
 * `right`, and `held`, an array.
 */
export function instrument(source: string, program: Node, probe: string): Instrumented {
	const counters: Counter[] = [];
	const counted: Node[] = [];
	const taps: Operation[] = [];
	/** What a node's parent has asked to be put around it, outermost first. */
	const wrappers = new Map<Node, [open: string, close: string][]>();
	const pieces: string[] = [];
	let [copied, functions] = [0, 0];

	function insert(at: number, text: string): void {
		pieces.push(source.slice(copied, at), text);
		copied = Math.max(copied, at);
	}
	function wrap(node: Node, open: string, close: string): void {
		wrappers.set(node, [...(wrappers.get(node) ?? []), [open, close]]);
	}
	function count(node: Node, owner: number, isStatement: boolean): string {
		const { start } = node.loc as NonNullable<Node["loc"]>;
		counted.push(node);
		return `${probe}.count(${counters.push({ line: start.line, isStatement, owner }) - 1})`;
	}
	/** Has the probe told of the values of `left` and each of `rights`, as the code evaluates them. */
	function tap(operation: Operation, left: Node | undefined, ...rights: Node[]): void {
		const site = taps.push(operation) - 1;
		// V8 quotes a callee in "x.includes is not a function", so a chain of names is left as it is, and read again.
		const chain = left && operation !== "equal" && operation !== "order" ? chainOf(left) : undefined;
		const held = `${probe}.held[${site}]`;
		if (left && !chain) wrap(left, `(${held} = (`, "))");
		for (const right of rights) wrap(right, `${probe}.tap(${site}, ${chain ?? (left ? held : 0)}, (`, "))");
	}

	function countIn(node: Node, owner: number): void {
		const { body, consequent, alternate } = node as Partial<Record<"body" | "consequent" | "alternate", Node | Node[]>>;
		const branch = (one: Node, isStatement = false): void => wrap(one, `(${count(one, owner, isStatement)}, `, ")");
		if (/^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(node.type)) {
			for (const one of ((body ?? consequent) as Node[]).filter(runs)) wrap(one, `${count(one, owner, true)};`, "");
		} else if (/^(If|For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) {
			// A loop's body is counted even if it is empty, so that one which never ends can be stopped.
			const isCounted = (one: Node): boolean => one.type !== "BlockStatement" || one.body.length === 0;
			for (const one of [body, consequent, alternate].filter(isNode).filter(isCounted))
				wrap(one, `{${count(one, owner, runs(one))};`, "}");
		} else if (node.type === "ArrowFunctionExpression" && node.body.type !== "BlockStatement") branch(node.body, true);
		else if (node.type === "ConditionalExpression") for (const one of [node.consequent, node.alternate]) branch(one);
		else if (node.type === "LogicalExpression") branch(node.right);
	}

	function tapComparison({ operator, left, right }: Extract<Node, { type: "BinaryExpression" }>): void {
		if (left.type === "PrivateName") return;
		if (operator === "in") tap("in", left, right);
		else if (/^[<>]=?$/.test(operator)) tap("order", left, right);
		else if (!/^[!=]==?$/.test(operator)) return;
		else if (left.type !== "UnaryExpression" || left.operator !== "typeof") tap("equal", left, right);
		else if (left.argument.type !== "Identifier") {
			// The operand is held, and not read again, since `a?.b` would then throw.
			const site = taps.push("typeof") - 1;
			wrap(left.argument, `(${probe}.held[${site}] = (`, "))");
			wrap(right, `${probe}.tap(${site}, ${probe}.held[${site}], (`, "))");
		} else {
			// The name may be declared nowhere.
			const { name } = left.argument;
			wrap(right, `${probe}.tap(${taps.push("typeof") - 1}, typeof ${name} === "undefined" ? 0 : ${name}, (`, "))");
		}
	}

	function tapCall(node: Extract<Node, { type: "CallExpression" | "OptionalCallExpression" }>): void {
		const { callee, arguments: args } = node;
		const [first, last] = [args[0], args.at(-1)];
		const isMethod = "property" in callee && !("computed" in callee && callee.computed) && "object" in callee;
		const name = isMethod && callee.property.type === "Identifier" ? callee.property.name : "";
		const called = chainOf(callee) ?? "";
		if (Object.hasOwn(RESULTS, name) && node.type === "CallExpression")
			tap(RESULTS[name] as Operation, undefined, node);
		if (!first || !last || args.some(({ type }) => type === "SpreadElement")) return;
		const known = [called, name].find((one) => Object.hasOwn(FUNCTIONS, one));
		const method = METHODS.find((one) => one === name);
		const [, pair] = (args.length === 2 && PAIRS.find(([pattern]) => pattern.test(called))) || [];
		if (known) tap(FUNCTIONS[known] as Operation, undefined, last);
		else if (pair) tap(pair, first, last);
		else if (name === "matches" && args.length === 2 && isMethod && canHold(callee.object))
			tap("binding", callee.object, last);
		else if (name === "catch") tap("catcher", undefined, first);
		else if (method && isMethod && canHold(callee.object)) tap(method, callee.object, first);
	}

	/** Brackets around a part of `a?.b.c()` would end its short circuit early. */
	const canHold = (node: Node): boolean =>
		chainOf(node) !== undefined || !/^(Super|Optional\w+|TSNonNullExpression)$/.test(node.type);

	function tapIn(node: Node, parent: Node | undefined): void {
		if (node.type === "BinaryExpression") tapComparison(node);
		else if (node.type === "CallExpression" || node.type === "OptionalCallExpression") tapCall(node);
		else if (node.type === "SwitchStatement")
			tap("equal", node.discriminant, ...node.cases.flatMap(({ test }) => test ?? []));
		else if (node.type === "ObjectExpression" && node.properties.length > 1) {
			const last = node.properties.at(-1);
			if (last?.type !== "SpreadElement") return;
			tap("merged", undefined, node);
			tap("spread", undefined, last.argument);
		} else if (node.type === "CatchClause") {
			const name = node.param ? chainOf(node.param) : `${probe}_error`;
			const tell = `${probe}.tap(${taps.push("caught") - 1}, 0, ${name});`;
			if (name) wrap(node.body, `${node.param ? "" : `(${name}) `}{${tell}`, "}");
		} else if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") {
			const isAssigned = parent?.type === "AssignmentExpression" && parent.left === node;
			if (chainOf(node) === "process.env" && !isAssigned) tap("env", undefined, node);
			else if (node.computed && !isAssigned && !/Literal$/.test(node.property.type) && chainOf(node.object))
				tap("index", node.object, node.property);
		}
	}

	function visit(node: Node, parent: Node | undefined, around: number): void {
		const owner = FUNCTION.test(node.type) ? ++functions : around;
		const isType = /^TS(?!As|Satisfies|NonNull|TypeAssertion|ParameterProperty)/.test(node.type);
		if (!isType) {
			countIn(node, owner);
			tapIn(node, parent);
		}
		const own = wrappers.get(node) ?? [];
		for (const [open] of own) insert(Number(node.start), open);
		if (!isType) for (const child of childrenOf(node)) visit(child, node, owner);
		for (const [, close] of own.toReversed()) insert(Number(node.end), close);
	}

	visit(program, undefined, 0);
	insert(source.length, "");
	return { code: pieces.join(""), counters, counted, taps };
}
