import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin, withForwardSlashes } from "@pi-testkit/fs/internal";
import { type Frame, framesOf, kitFolders, type Origin } from "../../core/origin/stack.ts";
import type { Handle } from "./registry.ts";

/** Who created a handle: the extension at this line, Pi or the kit, or Node for its own ends. */
export type Creator = Frame | "host" | "node";

const isNode = ({ file }: Frame): boolean => file.startsWith("node:");

/** A copy of undici has one timer for all its timeouts. Like that of Node's own copy, it serves the whole process. */
const isUndiciClock = ({ file }: Frame): boolean => withForwardSlashes(file).endsWith("/undici/lib/util/timers.js");

function packageOf({ file }: Frame): string | undefined {
	return /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(withForwardSlashes(file))?.[1];
}

/** Node's timers serve the whole process, and the intervals of pi-tui only turn spinners. No clock moves either. */
export function keepsRealTime(origin: Origin, repeats: boolean): boolean {
	const [caller] = framesOf(origin);
	if (!caller) return false;
	return isNode(caller) || isUndiciClock(caller) || (repeats && packageOf(caller) === "@earendil-works/pi-tui");
}

/** Reads stacks and Pi's manifest, so it is made only once there is a handle to ask about. */
export function createBlame(
	piFolder: string,
): (call: Pick<Handle, "origin"> & Partial<Pick<Handle, "kind">>) => Creator {
	const { dependencies } = JSON.parse(readFileSync(join(piFolder, "package.json"), "utf8"));
	const libraries = new Set([...Object.keys(dependencies), "@xterm/headless", "memfs"]);
	const folders = [...kitFolders(), ...["dist", "src"].map((name) => join(piFolder, name))];
	const isHost = (frame: Frame): boolean =>
		folders.some((folder) => isWithin(folder, frame.file)) ||
		(libraries.has(packageOf(frame) ?? "") && Boolean(packageOf(frame)?.startsWith("@earendil-works/")));

	return ({ kind, origin }) => {
		const all = framesOf(origin);
		if (kind === "timer" && all[0] && (isNode(all[0]) || isUndiciClock(all[0]))) return "node";
		const frames = all.filter((frame) => !isNode(frame));
		// Pi ends what it starts for itself, even if a call of the extension's led to it. Not so a child of `pi.exec`.
		const start = kind === "child" ? frames.findIndex((frame) => !isHost(frame)) : 0;
		const end = frames.findIndex((frame, index) => index >= start && isHost(frame));
		const run = frames
			.slice(start, end < 0 ? undefined : end)
			.filter((frame) => !libraries.has(packageOf(frame) ?? ""));
		const outermost = run.at(-1);
		if (start < 0 || !outermost) return "host";
		// The extension's own line says more than one inside a library that it uses.
		return run.find((frame) => [undefined, packageOf(outermost)].includes(packageOf(frame))) ?? outermost;
	};
}
