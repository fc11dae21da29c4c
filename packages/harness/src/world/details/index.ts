/**
 * What an extension's own code does that no test asks about, and a program that studies it needs. Each entry takes a
 * stack to place, which is slow, so only the listeners of an inspected instance's journal get them.
 */
import { ChildProcess } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, resolve } from "node:path";
import {
	createScopeSlot,
	displayPath,
	expandHome,
	isWithin,
	patch,
	processWide,
	runOutsideScope,
} from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { callersOf, captureOrigin, type Frame, type Origin, ownFrame, packageOf } from "../../core/origin/stack.ts";

type Seen =
	/** A look at a file or folder of the workspace. The path is as `files` would have it. */
	| { readonly kind: "read"; readonly path: string; readonly exists: boolean }
	/** A server on a port of its own choice, which a second Pi would find taken. */
	| { readonly kind: "listen"; readonly port: number }
	/** A signal to the child with this command line, or with no `args` to a whole group of processes. */
	| { readonly kind: "kill"; readonly args?: readonly string[] };

export type Detail = Seen & { readonly extension: string; readonly place: Frame | undefined };

const cores = createScopeSlot<Core>("details");
/** True inside a watched call. The kit looks at files too, as it routes one. */
let isInside = false;

/** Adds a call to the details, if the instance records them and an extension, or a library of its own, made it. */
export function noteDetail(seen: Seen, origin: Origin): void {
	const [core, extension] = [cores.current(), currentExtension()];
	if (!core || extension === undefined) return;
	const [caller] = callersOf(origin);
	if (caller && !isPis(caller, extension)) {
		core.journal.announce<Detail>({ ...seen, extension, place: ownFrame(origin, extension) });
	}
}

/** Adds what `describe` makes of each call. Not for a function that makes a handle: this patch would hide the caller. */
function watch<Self>(
	owner: object,
	name: string,
	describe: (args: unknown[], core: Core, self: Self) => Seen | false | undefined,
): void {
	patch(owner, name, "details", (real, args, self) => {
		const [core, extension] = [cores.current(), currentExtension()];
		if (!core || extension === undefined || isInside) return real(...args);
		isInside = true;
		try {
			const seen = describe(args, core, self as Self);
			if (seen) noteDetail(seen, captureOrigin());
			return real(...args);
		} finally {
			isInside = false;
		}
	});
}

/** Pi's own example extensions are in its package too. */
const isPis = ({ file }: Frame, extension: string): boolean =>
	Boolean(packageOf(file)?.startsWith("@earendil-works/")) && !isWithin(join(extension, ".."), file);

function describeRead([given]: unknown[], { scope: { fs: workspace } }: Core): Seen | undefined {
	if (typeof given !== "string") return undefined;
	const path = expandHome(workspace, resolve(given));
	// Pi reads auth.json hundreds of times to list its models.
	const isSkipped = path === workspace.home || path === join(workspace.agentDir, "auth.json");
	if (isSkipped || !isWithin(workspace.home, path)) return undefined;
	return { kind: "read", path: displayPath(workspace, path), exists: runOutsideScope(() => fs.existsSync(path)) };
}

const { O_WRONLY, O_RDWR } = fs.constants;
const opensToRead = (flags: unknown = "r"): boolean =>
	typeof flags === "number" ? (flags & (O_WRONLY | O_RDWR)) === 0 : flags === "r";

function install(): void {
	for (const name of ["access", "exists", "readdir", "readFile", "stat", "lstat"]) {
		for (const key of [name, `${name}Sync`]) watch(fs, key, describeRead);
		if (name in fs.promises) watch(fs.promises, name, describeRead);
	}
	const describeOpen: typeof describeRead = (args, core) =>
		opensToRead(args[1]) ? describeRead(args, core) : undefined;
	for (const [owner, key] of [
		[fs, "openSync"],
		[fs.promises, "open"],
	] as const)
		watch(owner, key, describeOpen);
	watch<ChildProcess>(ChildProcess.prototype, "kill", ([signal], _, child) => {
		return signal !== 0 && { kind: "kill", args: child.spawnargs };
	});
	watch(process, "kill", ([pid, signal]) => Number(pid) < 0 && signal !== 0 && { kind: "kill" });
	syncBuiltinESMExports();
}

export function recordDetails(core: Core): void {
	processWide("details", install);
	cores.set(core.scope, core);
}
