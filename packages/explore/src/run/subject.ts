/** What all runs of one package share, and how its code is told from Pi's, the kit's and its libraries'. */
import { isAbsolute, relative } from "node:path";
import { isWithin, withForwardSlashes } from "@pi-testkit/fs/internal";
import type { FakePi, FakePiOptions } from "@pi-testkit/harness";
import { callersOf, type Host, isKitExtension } from "@pi-testkit/harness/internal";
import type { Conditions, Mode } from "../core/input.ts";
import { NEIGHBOUR } from "../core/project.ts";
import type { Outcome, Place } from "../core/run.ts";
import { createProbe, type Probe } from "../feedback/probe.ts";
import type { Loads } from "./loader.ts";

export interface SubjectOptions {
	readonly host: Host;
	/** They load the package. */
	readonly options: FakePiOptions;
	/** The folders of the package's code. Places count from the first. */
	readonly roots: readonly [string, ...string[]];
	/** Called after start-up and after each step. What it throws is noted in the outcome. */
	invariant?(pi: FakePi): unknown;
	/** Told as each step begins, since the package may block or end the process at any moment. */
	onStep?(step: Outcome["step"], modifiers: Outcome["modifiers"]): void;
}

export interface Subject extends SubjectOptions {
	readonly probe: Probe;
	readonly loads: Loads | undefined;
	isOwn(extension: string | undefined): boolean;
	/** A path as a finding gives it. Undefined for a file that is not the package's own. */
	shorten(path: string | undefined): string | undefined;
	placeOf(frame: { file: string; line: number } | undefined): Place | undefined;
	/** The innermost line of the package's own in a stack. */
	placeIn(stack: string | undefined): Place | undefined;
}

export function createSubject(given: SubjectOptions): Subject {
	const { roots } = given;
	const from = (root: string, path: string): string => withForwardSlashes(relative(root, path));
	function shorten(path = ""): string | undefined {
		const isOwn = (root: string): boolean => isWithin(root, path) && !/(^|\/)node_modules\//.test(from(root, path));
		return isAbsolute(path) && roots.some(isOwn) ? from(roots[0], path) || "." : undefined;
	}
	const placeOf: Subject["placeOf"] = (frame) => {
		const file = shorten(frame?.file);
		// The counters have moved the columns.
		return file ? { file, line: frame?.line } : undefined;
	};
	return {
		...given,
		probe: createProbe(),
		loads: { urls: new Map(), supplied: new Map() },
		shorten,
		placeOf,
		placeIn: (stack) => callersOf({ stack }).map(placeOf).find(Boolean),
		isOwn: (path = "builtin:") =>
			path !== `<inline:${NEIGHBOUR.name}>` && !isKitExtension(path) && !/^(builtin:|<(?!inline:))/.test(path),
	};
}

export const modeOf = ({ options }: Subject, { mode }: Conditions): Mode => mode ?? options.mode ?? "tui";
