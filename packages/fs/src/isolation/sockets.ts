/** The system makes and finds a socket's file itself, so it is given the path that `node:fs` would use. */
import { Socket } from "node:net";
import { resolve } from "node:path";
import { mapSocketFiles } from "../core/node-private.ts";
import { patch } from "../core/patch.ts";
import { currentScope } from "../core/scope.ts";
import { route } from "./route.ts";

function locate(given: string): string {
	const place = route(given, { follows: true, writes: true });
	return typeof place === "string" ? place : resolve(given);
}

/** The first argument of `connect` is a port, a path or options. `net.connect` hands it those in an array. */
function withLocatedPath(target: unknown): unknown {
	if (Array.isArray(target)) return Object.assign(target, [withLocatedPath(target[0])]);
	if (typeof target === "string") return Number.isNaN(Number(target)) ? locate(target) : target;
	const { path } = Object(target);
	return typeof path === "string" ? { ...Object(target), path: locate(path) } : target;
}

export function patchSockets(): void {
	mapSocketFiles((path) => (currentScope() ? locate(path) : path));
	patch(Socket.prototype as object, "connect", "workspace", (real, args) =>
		real(...(currentScope() ? args.map((value, index) => (index ? value : withLocatedPath(value))) : args)),
	);
}
