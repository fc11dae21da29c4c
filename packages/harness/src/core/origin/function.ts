import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Origin } from "./stack.ts";

interface Location {
	scriptId: string;
	lineNumber: number;
	columnNumber: number;
}

const KEY = "pi-testkit:located";
const scripts = new Map<string, string>();

/** Only V8's inspector knows where a function is. On its own thread it answers at once. */
function locate(target: object): (Location & { url: string | undefined }) | undefined {
	// Imported here, as a Node that was built without the inspector refuses the import.
	const { Session }: typeof import("node:inspector") = createRequire(import.meta.url)("node:inspector");
	const session = new Session();
	let location: Location | undefined;
	session.connect();
	Reflect.set(globalThis, Symbol.for(KEY), target);
	session.post("Runtime.evaluate", { expression: `globalThis[Symbol.for("${KEY}")]` }, (_, { result }) =>
		session.post("Runtime.getProperties", { objectId: result.objectId as string }, (_, { internalProperties }) => {
			location = internalProperties?.find(({ name }) => name === "[[FunctionLocation]]")?.value?.value;
		}),
	);
	Reflect.deleteProperty(globalThis, Symbol.for(KEY));
	if (location && !scripts.has(location.scriptId)) {
		session.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params.url));
		session.post("Debugger.enable");
	}
	session.disconnect();
	return location && { ...location, url: scripts.get(location.scriptId) };
}

/** A stack whose first frame is the start of `target`. It is slow, and meant for the message of a fault. */
export function originOfFunction(target: object): Origin {
	const found = process.features.inspector ? runOutsideScope(() => locate(target)) : undefined;
	if (!found?.url) return {};
	const { url, lineNumber: lineOffset, columnNumber: columnOffset } = found;
	// An error that seems to come from there goes through the test runner's source maps.
	const filename = url.startsWith("file:") && !process.sourceMapsEnabled ? fileURLToPath(url) : url;
	return runInThisContext("new Error()", { filename, lineOffset, columnOffset });
}
