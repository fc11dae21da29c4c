import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin, withForwardSlashes } from "@pi-testkit/fs/internal";
import {
	type Frame,
	framesOf,
	isAuthors,
	isKitFile,
	isNodeFile,
	type Origin,
	packageOf,
} from "../../core/origin/stack.ts";
import type { Handle } from "./registry.ts";

/** Who created a handle: the extension at this line, Pi or the kit, or Node for its own ends. */
export type Creator = Frame | "host" | "node";

/** A copy of undici has one timer for all its timeouts. Like those of Node, it serves the whole process. */
const servesProcess = ({ file }: Frame): boolean =>
	isNodeFile(file) || withForwardSlashes(file).endsWith("/undici/lib/util/timers.js");

/** Whether no instance's clock may move a timer: it serves the whole process, or only turns a spinner of pi-tui's. */
export function keepsRealTime(origin: Origin, repeats: boolean): boolean {
	const [caller] = framesOf(origin);
	if (!caller) return false;
	return servesProcess(caller) || (repeats && packageOf(caller.file) === "@earendil-works/pi-tui");
}

/** Reads stacks and Pi's manifest, so it is made only once there is a handle to ask about. */
export function createBlame(
	piFolder: string,
): (call: Pick<Handle, "origin"> & Partial<Pick<Handle, "kind">>) => Creator {
	const { dependencies } = JSON.parse(readFileSync(join(piFolder, "package.json"), "utf8"));
	const libraries = new Set([...Object.keys(dependencies), "@xterm/headless", "memfs"]);
	const isLibrary = ({ file }: Frame): boolean => libraries.has(packageOf(file) ?? "");
	const isHost = (frame: Frame): boolean =>
		isKitFile(frame.file) ||
		["dist", "src"].some((name) => isWithin(join(piFolder, name), frame.file)) ||
		(isLibrary(frame) && Boolean(packageOf(frame.file)?.startsWith("@earendil-works/")));

	return ({ kind, origin }) => {
		const all = framesOf(origin);
		if (kind === "timer" && all[0] && servesProcess(all[0])) return "node";
		const frames = all.filter(({ file }) => !isNodeFile(file));
		// Pi ends what it starts for itself, even if a call of the extension's led to it. Not so a child of `pi.exec`.
		const start = kind === "child" ? frames.findIndex((frame) => !isHost(frame)) : 0;
		const end = frames.findIndex((frame, index) => index >= start && isHost(frame));
		const run = frames.slice(start, end < 0 ? undefined : end).filter((frame) => !isLibrary(frame));
		const outermost = run.at(-1);
		if (start < 0 || !outermost) return "host";
		return run.find(({ file }) => isAuthors(file, outermost.file)) ?? outermost;
	};
}
