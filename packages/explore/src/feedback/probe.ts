/** The package's modules as this process has instrumented them, and what their counters and taps report to. */
import { hash } from "node:crypto";
import type { Node } from "@babel/types";
import { processWide } from "@pi-testkit/fs/internal";
import { parseFile } from "@pi-testkit/harness/source";
import type { Module, Place } from "../core/run.ts";
import { childrenOf, instrument, type Operation } from "./instrument.ts";
import { learnShapes, type Shapes } from "./shapes.ts";

/** How every name that the instrumenter adds begins. */
export const PROBE_NAME = "__piProbe_";

/** A bundle this long is mostly its dependencies, and takes seconds to parse. It runs as it is. */
const MAX_SOURCE = 2_000_000;
/** In one step. Code that runs more statements than this is taken to be in a loop that never ends. */
const MAX_STATEMENTS = 20_000_000;
/** In one step, a tap in a busy loop is heard only this often. */
const MAX_TAPS = 250;
const MAX_STRING = 40;

/** What the counters throw to end such a loop. */
export class Runaway extends Error {}

/** Told of the values at a tap. What it returns takes the place of `right`. */
export type TapListener = (operation: Operation, site: string, left: unknown, right: unknown) => unknown;

interface Probed extends Module {
	readonly code: string;
	readonly hits: Uint8Array;
	readonly heard: Uint8Array;
}

/** What all modules report to. The code doesn't know which instance it runs for, so one run goes on at a time. */
const live = processWide("probe", () => ({
	modules: new Map<string, Probed>(),
	listener: undefined as TapListener | undefined,
	onNext: undefined as ((place: Place) => void) | undefined,
	passed: [] as [Probed, number][],
	statements: 0,
	module: undefined as Probed | undefined,
	counter: 0,
}));

function stringsIn(node: Node): string[] {
	const text = node.type === "StringLiteral" ? node.value : node.type === "TemplateElement" ? node.value.raw : "";
	const isKept = text.length > MAX_STRING ? /undefined|NaN|\[object /.test(text) : text !== "";
	return isKept ? [text] : childrenOf(node).flatMap(stringsIn);
}

function compile(source: string, file: string, name: string, program: Node): Probed {
	const { code, counters, taps } = instrument(source, program, name);
	const [hits, heard] = [new Uint8Array(counters.length), new Uint8Array(taps.length)];
	const module: Probed = { file, code, counters, strings: [...new Set(stringsIn(program))], hits, heard };
	const value = {
		held: [],
		count(counter: number): void {
			if (!live.listener) return;
			live.module = module;
			live.counter = counter;
			if (hits[counter] === 0) live.passed.push([module, counter]);
			hits[counter] = 1;
			live.onNext?.(lastPlace() as Place);
			if (++live.statements > MAX_STATEMENTS) throw new Runaway("The explorer has stopped a loop that did not end.");
		},
		tap(site: number, left: unknown, right: unknown): unknown {
			if (!live.listener || heard[site] === MAX_TAPS) return right;
			(heard[site] as number)++;
			return live.listener(taps[site] as Operation, `${file}#${site}`, left, right);
		},
	};
	Object.defineProperty(globalThis, name, { value });
	return module;
}

/** The package's statement that began last. */
export function lastPlace(): Place | undefined {
	return live.module && { file: live.module.file, line: live.module.counters[live.counter]?.line };
}

/** Runs `work`, and tells of the first of the package's statements that it runs at once. */
export function withFirstPlace<T>(tell: (place: Place) => void, work: () => T): T {
	const outer = live.onNext;
	live.onNext = (place) => {
		live.onNext = undefined;
		tell(place);
	};
	try {
		return work();
	} finally {
		live.onNext = outer;
	}
}

export const isRunningAway = (): boolean => live.statements > MAX_STATEMENTS;

/** From now on `listener` hears the taps. Returns the counters that were passed since the last call, by module. */
export function listen(listener: TapListener | undefined): Record<string, number[]> {
	const passed = Map.groupBy(live.passed.splice(0), ([module]) => module);
	for (const { hits, heard } of passed.keys()) for (const list of [hits, heard]) list.fill(0);
	Object.assign(live, { listener, statements: 0, module: undefined });
	return Object.fromEntries([...passed].map(([{ file }, all]) => [file, all.map(([, counter]) => counter)]));
}

/** One package's source. */
export interface Probe {
	readonly shapes: Shapes;
	/** The source with its counters and taps. `file` counts from the package's root. */
	transform(source: string, file: string): string;
	/** The modules that have been transformed since the last call. */
	takeModules(): Module[];
	/** Whether its source has this name in it. */
	mentions(name: string): boolean;
}

export function createProbe(): Probe {
	const shapes: Shapes = new Map();
	const codes = new Map<string, string>();
	const untold: Module[] = [];

	function prepare(source: string, file: string, name: string): string {
		let program: Node;
		try {
			program = parseFile(source, file).program;
		} catch {
			// Pi reports the syntax error.
			return source;
		}
		const module = live.modules.get(name) ?? compile(source, file, name, program);
		live.modules.set(name, module);
		learnShapes(shapes, program);
		untold.push({ file, counters: module.counters, strings: module.strings });
		return module.code;
	}

	return {
		shapes,
		transform(source, file) {
			if (source.length > MAX_SOURCE || source.includes(PROBE_NAME)) return source;
			// The name is the same in every process, so that Pi's loader can keep what it has compiled.
			const name = PROBE_NAME + hash("sha1", `${file}\n${source}`).slice(0, 10);
			if (!codes.has(name)) codes.set(name, prepare(source, file, name));
			return codes.get(name) as string;
		},
		takeModules: () => untold.splice(0),
		mentions: (name) => [...codes.values()].some((code) => code.includes(name)),
	};
}
