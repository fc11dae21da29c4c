/** Which of the package's statements have run. */
import type { Module, Outcome } from "../core/run.ts";

/** Statements that follow one another, and of which none ran. */
export interface Gap {
	/** That of the first. */
	line: number;
	statements: number;
}

export interface FileCoverage {
	/** From the package's root. */
	file: string;
	statements: number;
	covered: number;
	/** Its largest parts that never ran. */
	gaps: Gap[];
}

/** How much of the package's own code ran. */
export interface Coverage {
	statements: number;
	covered: number;
	files: FileCoverage[];
}

/** @internal */
export interface Tally {
	add(modules: readonly Module[]): void;
	/** Returns how many of the counters are new. */
	pass(hits: Outcome["hits"]): number;
	/** The functions that these counters are in. */
	functionsOf(hits: Outcome["hits"]): Remainder[];
	totals(): Pick<Coverage, "statements" | "covered">;
	/** Whether there are weights, and each counter of the greatest has been passed. */
	hasArrived(): boolean;
	report(): Coverage;
}

/** How many counters of one function have not been passed. @internal */
export interface Remainder {
	left: number;
}

interface Tracked extends Module {
	readonly passed: Uint8Array;
	readonly functions: Remainder[];
}

const MAX_GAPS = 3;

function gapsOf({ counters, passed }: Tracked): Gap[] {
	const statements = counters.flatMap((counter, index) => (counter.isStatement ? { ...counter, index } : []));
	const gaps: Gap[] = [];
	let open: Gap | undefined;
	for (const { line, index } of statements.sort((a, b) => a.line - b.line)) {
		if (passed[index]) open = undefined;
		else if (open) open.statements++;
		else {
			open = { line, statements: 1 };
			gaps.push(open);
		}
	}
	return gaps.sort((a, b) => b.statements - a.statements).slice(0, MAX_GAPS);
}

/** By module and counter: for how many counters one stands, where that is more than one. @internal */
export type Weights = ReadonlyMap<string, ReadonlyMap<number, number>>;

/** @internal */
export function createTally(weights?: Weights): Tally {
	const weightOf = (file: string, index: number): number => weights?.get(file)?.get(index) ?? 1;
	const all = [...(weights?.values() ?? [])].flatMap((byCounter) => [...byCounter.values()]);
	const greatest = all.reduce((most, weight) => Math.max(most, weight), 0);
	let awaited = all.filter((weight) => weight === greatest).length;
	const modules = new Map<string, Tracked>();
	const totals = { statements: 0, covered: 0 };

	return {
		add(added) {
			for (const module of added.filter(({ file }) => !modules.has(file))) {
				const functions: Remainder[] = [];
				for (const [index, { owner, isStatement }] of module.counters.entries()) {
					functions[owner] ??= { left: 0 };
					functions[owner].left += weightOf(module.file, index);
					if (isStatement) totals.statements++;
				}
				modules.set(module.file, { ...module, functions, passed: new Uint8Array(module.counters.length) });
			}
		},
		pass(hits) {
			let fresh = 0;
			for (const [file, indexes] of Object.entries(hits)) {
				const module = modules.get(file);
				for (const index of indexes) {
					const counter = module?.counters[index];
					if (!module || !counter || module.passed[index]) continue;
					module.passed[index] = 1;
					(module.functions[counter.owner] as Remainder).left -= weightOf(file, index);
					if (counter.isStatement) totals.covered++;
					if (weightOf(file, index) === greatest) awaited--;
					fresh++;
				}
			}
			return fresh;
		},
		functionsOf: (hits) =>
			Object.entries(hits).flatMap(([file, indexes]) => {
				const { functions = [], counters = [] } = modules.get(file) ?? {};
				return [...new Set(indexes.flatMap((index) => functions[counters[index]?.owner ?? -1] ?? []))];
			}),
		totals: () => ({ ...totals }),
		hasArrived: () => greatest > 0 && awaited === 0,
		report() {
			const files = [...modules.values()].map((module) => {
				const statements = module.counters.flatMap(({ isStatement }, index) => (isStatement ? index : []));
				const covered = statements.filter((index) => module.passed[index]).length;
				return { file: module.file, statements: statements.length, covered, gaps: gapsOf(module) };
			});
			const withCode = files.filter(({ statements }) => statements > 0);
			return { ...totals, files: withCode.sort((a, b) => a.file.localeCompare(b.file, "en")) };
		},
	};
}
