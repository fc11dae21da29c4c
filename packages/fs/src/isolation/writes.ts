/** Tells an instance of the changes that its code makes to its workspace. */
import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import { resolve } from "node:path";
import { type AnyFunction, patch } from "../core/patch.ts";
import { displayPath, isBookkeeping } from "../core/paths.ts";
import { isWithin } from "../core/platform.ts";
import { createScopeSlot, currentScope } from "../core/scope.ts";
import type { Form } from "./forms.ts";
import { mapOutcome, type Style } from "./outcome.ts";
import { toPath } from "./plan.ts";
import { redirectHome } from "./route.ts";
import { type CallName, type Parameter, SIGNATURES } from "./signatures.ts";

export interface FileWrite {
	/** The function of `node:fs`, without `Sync`: `"writeFile"`, `"rename"`, or `"open"` for a stream or a handle. */
	readonly operation: string;
	/** What was changed, as `files` would have it. */
	readonly path: string;
	/** The source of a rename, a copy or a hard link. */
	readonly from?: string;
}

export const writeListeners = createScopeSlot<(write: FileWrite) => void>("write-listeners");

/** True inside a call that is being reported. Node makes some calls of others, such as `writeFile` of `open`. */
const isInsideCall = new AsyncLocalStorage<boolean>();

const isWrite = (parameter: Parameter, args: unknown[]): boolean =>
	Boolean((typeof parameter === "function" ? parameter(args) : parameter)?.writes);

function describeWrite(operation: CallName, args: unknown[]): FileWrite | undefined {
	const workspace = currentScope()?.fs;
	const parameters: Parameter[] = SIGNATURES[operation];
	const paths = parameters.flatMap((parameter, index) => {
		const given = parameter && toPath(args[index]);
		return given ? [{ path: redirectHome(resolve(given)), isChanged: isWrite(parameter, args) }] : [];
	});
	const isOfInterest = ({ path, isChanged }: (typeof paths)[number]) =>
		isChanged && workspace && isWithin(workspace.home, path) && !isBookkeeping(workspace, path);
	if (!workspace || !paths.some(isOfInterest)) return undefined;
	const shown = paths.map(({ path }) => (isWithin(workspace.home, path) ? displayPath(workspace, path) : path));
	const [path = "", from] = shown.reverse();
	return { operation, path, ...(from && { from }) };
}

function reportingForm(name: CallName, style: Style): Form {
	return (real, args) => {
		const listener = writeListeners.current();
		const write = listener && !isInsideCall.getStore() && describeWrite(name, args);
		const last = args.at(-1) as AnyFunction;
		if (!write || (style === "callback" && typeof last !== "function")) return real(...args);
		const given = style === "callback" ? args.with(-1, AsyncLocalStorage.bind(last)) : args;
		const call: AnyFunction = (...each) => isInsideCall.run(true, real, ...each);
		return mapOutcome(style, call, given, (outcome, failed) => {
			const foundFolder = name === "mkdir" && Object(args[1]).recursive && outcome === undefined;
			if (!failed && !foundFolder) listener(write);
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
}
