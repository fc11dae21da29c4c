/** What only V8's inspector knows of a function. It is slow, so ask only when you must. */
import type { Runtime, Session } from "node:inspector";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { runOutsideScope, withForwardSlashes } from "@pi-testkit/fs/internal";
import { type Frame, framesOf, isNodeFile, type Origin } from "./stack.ts";

/** The global through which a value passes to and from the inspector. */
const SLOT = "pi-testkit:inspected";
const scripts = new Map<string, string>();

/** On its own thread the inspector answers at once. A Node that was built without one gives `undefined`. */
function inspecting<T>(target: object, work: (session: Session, handle?: Runtime.RemoteObject) => T): T | undefined {
	if (!process.features.inspector) return undefined;
	const session = new (process.getBuiltinModule("node:inspector").Session)();
	let handle: Runtime.RemoteObject | undefined;
	session.connect();
	Reflect.set(globalThis, SLOT, target);
	try {
		session.post("Runtime.evaluate", { expression: `globalThis["${SLOT}"]` }, (_, reply) => {
			handle = reply.result;
		});
		return runOutsideScope(() => work(session, handle));
	} finally {
		Reflect.deleteProperty(globalThis, SLOT);
		session.disconnect();
	}
}

/** Follows properties, V8's internal ones among them. */
function follow(session: Session, from: Runtime.RemoteObject | undefined, path: string[]): typeof from {
	return path.reduce((owner, wanted) => {
		let found: typeof from;
		if (!owner?.objectId) return undefined;
		session.post("Runtime.getProperties", { objectId: owner.objectId, ownProperties: true }, (_, reply) => {
			found = [...reply.result, ...(reply.internalProperties ?? [])].find(({ name }) => name === wanted)?.value;
		});
		return found;
	}, from);
}

const closures = new WeakMap<object, object[] | undefined>();

/** The functions among the variables of the innermost scope that `target` closes over. */
export function functionsAround(target: object): object[] | undefined {
	if (!closures.has(target)) {
		const found = inspecting(target, (session, handle) => {
			const objectId = follow(session, handle, ["[[Scopes]]", "0"])?.objectId;
			// V8 gives a scope as `{ description, object }`, where `object` has the variables.
			const functionDeclaration = `function () { globalThis["${SLOT}"] = this.object; }`;
			if (objectId) session.post("Runtime.callFunctionOn", { objectId, functionDeclaration });
			return Object.values(Reflect.get(globalThis, SLOT) ?? {}).filter((value) => typeof value === "function");
		});
		closures.set(target, found);
	}
	return closures.get(target);
}

const scriptIds = new WeakMap<object, string | undefined>();

/** V8's id for the script that `target` is written in. It is far quicker to get than the script's name. */
export function scriptOf(target: object): string | undefined {
	if (!scriptIds.has(target)) {
		const location = inspecting(target, (session, handle) => follow(session, handle, ["[[FunctionLocation]]"]));
		scriptIds.set(target, location?.value?.scriptId);
	}
	return scriptIds.get(target);
}

/** A stack whose first frame is the start of `target`. */
export function originOfFunction(target: object): Origin {
	const location = inspecting(target, (session, handle) => {
		const found = follow(session, handle, ["[[FunctionLocation]]"])?.value;
		if (!found || scripts.has(found.scriptId)) return found;
		session.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params.url));
		session.post("Debugger.enable");
		return found;
	});
	const url = scripts.get(location?.scriptId);
	if (!url) return {};
	// vitest knows a file by its path with forward slashes, even on Windows.
	const filename = url.startsWith("file:") && !process.sourceMapsEnabled ? withForwardSlashes(fileURLToPath(url)) : url;
	// An error that is made as if at that place gets the test runner's source maps applied to it.
	const place = { filename, lineOffset: location.lineNumber, columnOffset: location.columnNumber };
	return runInThisContext("new Error()", place);
}

const originals = new WeakMap<object, object>();

/** Makes `placeOfFunction(wrapper)` give the place of `original`, the extension's function. Returns `wrapper`. */
export function placedAt<Wrapper extends object>(original: object, wrapper: Wrapper): Wrapper {
	originals.set(wrapper, originals.get(original) ?? original);
	return wrapper;
}

/** The file and line at which `target` starts. */
export function placeOfFunction(target: object): Frame | undefined {
	const [first] = framesOf(originOfFunction(originals.get(target) ?? target));
	return first && !isNodeFile(first.file) ? first : undefined;
}
