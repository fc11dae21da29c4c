import fs from "node:fs";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { isWithin, MEMORY_ROOT, normalPath } from "../core/platform.ts";
import { currentScope } from "../core/scope.ts";
import { isMemoryDescriptor } from "../memory/volume.ts";
import { type Access, type Place, redirectHome, route } from "./route.ts";
import { type CallName, type Parameter, SIGNATURES } from "./signatures.ts";
import { guardWrite } from "./write-guard.ts";

/** What to do with one call. */
export interface CallPlan {
	/** Whether any of its paths or descriptors is in memory. */
	readonly inMemory: boolean;
	/** Its arguments, with each path replaced by the place that it leads to. */
	readonly args: unknown[];
	/** The relative paths among them that lead to the real disk. */
	readonly relatives: { given: string; absolute: string }[];
}

export function toPath(value: unknown): string | undefined {
	if (typeof value === "string") return value;
	if (value instanceof Uint8Array) return Buffer.from(value).toString();
	return (value as URL | undefined)?.protocol === "file:" ? fileURLToPath(value as URL) : undefined;
}

/** `mkdtemp` adds as many characters to its prefix, which may be a folder's path with a separator at the end. */
const TEMP_SUFFIX = "XXXXXX";

function locate(name: CallName, given: string, access: Access): Place {
	const suffix = name === "mkdtemp" ? TEMP_SUFFIX : "";
	const place = route(given + suffix, access);
	if (typeof place !== "string") {
		currentScope()?.onMemory?.(given, access.writes);
		return place;
	}
	if (given.includes("\0")) return given;
	const changesNothing = name === "mkdir" && fs.existsSync(place);
	if (access.writes && !changesNothing) guardWrite(name, given, place, access);
	return place.slice(0, place.length - suffix.length);
}

function guardLinkTarget(target: unknown): void {
	const scope = currentScope();
	if (!scope || typeof target !== "string" || !isAbsolute(target)) return;
	if (!isWithin(MEMORY_ROOT, normalPath(target))) return;
	throw scope.fault({ code: "needs-disk", user: "link", path: target });
}

/** Throws if the call is refused. An argument of the wrong type is left for Node to reject. */
export function planCall(name: CallName, given: unknown[]): CallPlan {
	const parameters: Parameter[] = SIGNATURES[name];
	let args = given;
	let inMemory = false;
	const relatives: CallPlan["relatives"] = [];
	for (let index = 0; index < parameters.length; index++) {
		const parameter = parameters[index];
		const value = given[index] as { fd?: unknown } | undefined;
		const path = toPath(value);
		let place: unknown = path;
		if (path === undefined) {
			const fd = value?.fd ?? value;
			if (isMemoryDescriptor(fd)) place = fd;
		} else if (!parameter) place = redirectHome(path);
		else place = locate(name, path, typeof parameter === "function" ? parameter(given) : parameter);
		if (place === path) continue;
		inMemory ||= typeof place !== "string";
		if (path && typeof place === "string" && !isAbsolute(path)) relatives.push({ given: path, absolute: place });
		args = args.with(index, place);
	}
	if (name === "symlink" && !inMemory) guardLinkTarget(args[0]);
	return { inMemory, args, relatives };
}
