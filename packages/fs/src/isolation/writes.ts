/** Tells an instance of the changes that its code makes to its workspace. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { EventEmitter } from "node:events";
import fs from "node:fs";
import { type AnyFunction, patch } from "../core/patch.ts";
import { displayPath, isBookkeeping } from "../core/paths.ts";
import { isWithin, normalPath } from "../core/platform.ts";
import { createScopeSlot, currentScope, type Scope } from "../core/scope.ts";
import type { FileDiff, FileWrite } from "../core/types.ts";
import { flagBits } from "../memory/flags.ts";
import { diffOf, diffOfAppend, entryAt, readText, sizeOf } from "./diff.ts";
import type { Form } from "./forms.ts";
import { mapOutcome, type Style } from "./outcome.ts";
import { toPath } from "./plan.ts";
import { redirectHome } from "./route.ts";
import { type CallName, type Parameter, SIGNATURES } from "./signatures.ts";

interface Recorder {
	report(write: FileWrite): void;
	/** The files that are open for writing, by descriptor, each with the way to make its diff final. */
	readonly open: Map<unknown, () => void>;
}

const recorders = createScopeSlot<Recorder>("write-recorders");

/** Returns what to call before the workspace goes, to keep the diffs of files that are still open. */
export function recordWrites(scope: Scope, report: Recorder["report"]): () => void {
	const open: Recorder["open"] = new Map();
	recorders.set(scope, { report, open });
	return () => {
		for (const finish of open.values()) finish();
	};
}

/** True inside a call that is being reported. Node makes some calls of others, such as `writeFile` of `open`. */
const isInsideCall = new AsyncLocalStorage<boolean>();

const isWrite = (parameter: Parameter, args: unknown[]): boolean =>
	Boolean((typeof parameter === "function" ? parameter(args) : parameter)?.writes);

/** A setting may move Pi's sessions out of their usual folder. */
const SESSION_FILE = /[\\/]\d{4}-\d\d-\d\dT[\d-]+Z_[\w-]+\.jsonl$/;

/** Undefined for a call that changes nothing of interest. `target` is the absolute form of its `path`. */
function describeWrite(operation: CallName, args: unknown[]): { write: FileWrite; target: string } | undefined {
	const workspace = currentScope()?.fs;
	const parameters: Parameter[] = SIGNATURES[operation];
	if (!workspace || !parameters.some((parameter) => isWrite(parameter, args))) return undefined;
	const paths = parameters.flatMap((parameter, index) => {
		const given = parameter && toPath(args[index]);
		return given ? [{ path: redirectHome(normalPath(given)), isChanged: isWrite(parameter, args) }] : [];
	});
	const isInside = (path: string) => isWithin(workspace.home, path);
	const isOfInterest = (path: string) => isInside(path) && !isBookkeeping(workspace, path) && !SESSION_FILE.test(path);
	if (!paths.some(({ path, isChanged }) => isChanged && isOfInterest(path))) return undefined;
	const [path = "", from] = paths.map(({ path }) => (isInside(path) ? displayPath(workspace, path) : path)).reverse();
	return { write: { kind: "file", operation, path, ...(from && { from }) }, target: paths.at(-1)?.path as string };
}

const WRITES_TEXT = new Set<CallName>(["appendFile", "copyFile", "cp", "open", "truncate", "writeFile"]);
/** These change text only where a file was there before: not a link, and not a name that is new. */
const REMOVES_FILE = new Set<CallName>(["rename", "rm", "unlink"]);

function isAppend(name: CallName, args: unknown[]): boolean {
	const fallback = name === "appendFile" ? "a" : "w";
	const flags = name === "open" ? args[1] : (Object(args[2]).flag ?? fallback);
	return Boolean(flagBits(flags) & fs.constants.O_APPEND);
}

/** Looks at a file before a call, and returns the way to get the diff after it. An append never reads the old text. */
function startDiff(name: CallName, args: unknown[], target: string): () => FileDiff | undefined {
	if (!WRITES_TEXT.has(name) && !(REMOVES_FILE.has(name) && entryAt(target)?.isFile())) return () => undefined;
	if (!isAppend(name, args)) {
		const before = readText(target);
		// A file may be renamed while it is open, and isn't empty for that.
		return () => (name === "open" && !entryAt(target) ? undefined : diffOf(before, readText(target)));
	}
	const [, data, options] = args;
	// The data itself, where it is given: other appends may be under way at the same time.
	if (name !== "open" && (typeof data === "string" || data instanceof Uint8Array)) {
		const encoding = typeof options === "string" ? options : Object(options).encoding;
		return () => diffOfAppend(Buffer.from(data as string, encoding));
	}
	const size = sizeOf(target);
	return () => diffOfAppend(readText(target, size));
}

/** What is written to an open file is seen by looking at the file: for the last time, when it is closed. */
function followOpenFile({ open }: Recorder, write: FileWrite, opened: unknown, look: () => FileDiff | undefined) {
	const handle = typeof opened === "number" ? undefined : (opened as EventEmitter & { fd: number });
	const descriptor = handle?.fd ?? opened;
	function finish(): void {
		if (open.delete(descriptor)) Object.defineProperty(write, "diff", { value: look() });
	}
	open.set(descriptor, finish);
	handle?.once("close", finish);
	return Object.defineProperty(write, "diff", { get: look, enumerable: true, configurable: true });
}

function reportingForm(name: CallName, style: Style): Form {
	return (real, args) => {
		const recorder = recorders.current();
		const found = recorder && !isInsideCall.getStore() && describeWrite(name, args);
		const last = args.at(-1) as AnyFunction;
		if (!found || (style === "callback" && typeof last !== "function")) return real(...args);
		const look = startDiff(name, args, found.target);
		const isNoChange = (name === "mkdir" || name === "rm") && Boolean(entryAt(found.target)) === (name === "mkdir");
		const given = style === "callback" ? args.with(-1, AsyncLocalStorage.bind(last)) : args;
		const call: AnyFunction = (...each) => isInsideCall.run(true, real, ...each);
		return mapOutcome(style, call, given, (outcome, failed) => {
			if (failed || isNoChange) return outcome;
			const diff = name === "open" ? undefined : look();
			const write = { ...found.write, ...(diff && { diff }) };
			recorder.report(name === "open" ? followOpenFile(recorder, write, outcome, look) : write);
			return outcome;
		});
	};
}

export function patchWrites(): void {
	for (const [name, parameters] of Object.entries(SIGNATURES) as [CallName, Parameter[]][]) {
		if (!parameters.some((parameter) => isWrite(parameter, ["", "w"]))) continue;
		const forms = [
			[fs, `${name}Sync`, "sync"],
			[fs, name, "callback"],
			[fs.promises, name, "promise"],
		] as const;
		for (const [owner, key, style] of forms) {
			if (Reflect.get(owner, key)) patch(owner as object, key, "writes", reportingForm(name, style));
		}
	}
	for (const name of ["close", "closeSync"]) {
		patch(fs as object, name, "writes", (real, args) => {
			recorders.current()?.open.get(args[0])?.();
			return real(...args);
		});
	}
}
