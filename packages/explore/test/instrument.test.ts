import { stripTypeScriptTypes } from "node:module";
import { expect, test } from "vitest";
import { createProbe, listen } from "../src/feedback/probe.ts";

/** What the code returns or throws. */
function evaluate(code) {
	try {
		return new Function(`return ${stripTypeScriptTypes(`(function () {${code}\n})`)}`)()();
	} catch (error) {
		return `${error.name}: ${error.message}`;
	}
}

function run(source) {
	const probe = createProbe();
	const code = probe.transform(source, "a.ts");
	const heard = [];
	listen((operation, _site, left, right) => {
		heard.push([operation, left, right]);
		return right;
	});
	const value = evaluate(code);
	const hits = listen(undefined)["a.ts"] ?? [];
	const [{ counters }] = probe.takeModules();
	return {
		code,
		value,
		heard,
		lines: hits.filter((hit) => counters[hit].isStatement).map((hit) => counters[hit].line),
	};
}

test.for([
	"let a = 1\nif (a) a++\nelse a--\nreturn a",
	"let n = 0; outer: for (const a of [1, 2]) for (const b of [1, 2]) { if (b > a) continue outer; n++ } return n",
	"let n = 0; do n++; while (n < 3); while (n-- > 1); return n",
	"const f = (a) => ({ a }), g = () => (1, 2); return [f(1), g()]",
	"const a: any = undefined; return [a?.b.includes('x'), a?.[a.c], typeof a?.b === 'string', a?.b!.has(1)]",
	"return [typeof undeclared === 'undefined', 'a' in { a: 1 }, null ?? (0 || 2)]",
	"const calls = []; const f = (x) => (calls.push(x), x); f('a') === f('b'); f([1]).includes(f(1)); return calls",
	"switch ('b' as string) { case 'a': return 1; case 'b': const x = 2; default: return x }",
	"try { throw 1 } catch { try { throw { a: 2 } } catch ({ a }) { return a } }",
	"class A { #x = 1; static { A.y = 2 } static has(o) { return #x in o } } return [A.has(new A()), A.y]",
	"const o = { f() { return this.v }, v: 1 }; const k = 'f'; o[k].x = 1; delete o[k].x; return o[k]()",
	"const o = { a: 1 }, k = 'a'; o[k]++; [o[k]] = [o[k] + 1]; return { ...o, ...{ b: o[k] ? 'y' : 'n' } }",
	"'use strict'; return (function () { 'use strict'; return this })()",
	"const a = 5; return a.includes('x')",
	"const a = {}; return a.b.startsWith('x')",
	"return hoisted(); function hoisted() { return '日本語 🚀'.includes('🚀') }",
	"\uFEFFconst a = 1;\r\nreturn a === 1 // a comment",
])("changes no result and moves no line: %s", (source) => {
	const { code, value } = run(source);

	expect(code).not.toBe(source);
	expect(value).toEqual(evaluate(source));
	expect(code.split("\n")).toHaveLength(source.split("\n").length);
});

test("counts the statements that ran, and no types", () => {
	const { lines } = run("type A = 1;\nconst a = 1;\nif (a > 1)\n\treturn 1;\nreturn 2;");

	expect(lines).toEqual([2, 3, 5]);
});

test("tells what a value was compared with", () => {
	const { heard } = run("const verb = 'amber'; verb === 'list'; ['a'].includes(verb); /^x/.test(verb);");

	expect(heard).toEqual([
		["equal", "amber", "list"],
		["includes", ["a"], "amber"],
		["test", /^x/, "amber"],
	]);
});

test("leaves a file with a syntax error to Pi", () => {
	expect(createProbe().transform("const = 1;", "a.ts")).toBe("const = 1;");
});
