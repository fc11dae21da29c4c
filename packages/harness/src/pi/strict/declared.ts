/** Which members an event may have. An optional one is missing from the object, so only Pi's types can tell. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../host/load.ts";

const INTERFACE = /^(?:export )?interface (\w+)(?:<.*?>)?(?: extends (\w+))?.*\{\n([\s\S]*?)^\}/gm;

const known = new WeakMap<Host, Map<string, Set<string>>>();

function readEvents({ installed }: Host): Map<string, Set<string>> {
	const types = readFileSync(join(installed.folder, "dist/core/extensions/types.d.ts"), "utf8");
	const interfaces = new Map([...types.matchAll(INTERFACE)].map(([, name, base, body]) => [name, { base, body }]));
	function bodyOf(name: string | undefined): string {
		const found = interfaces.get(name);
		return found ? `${bodyOf(found.base)}${found.body}` : "";
	}
	const events = new Map<string, Set<string>>();
	for (const body of [...interfaces.keys()].map(bodyOf)) {
		const event = /^ {4}type: "(\w+)";/m.exec(body)?.[1];
		const members = [...body.matchAll(/^ {4}(?:readonly )?(\w+)\??[:(]/gm)].map(([, member = ""]) => member);
		if (event) events.set(event, new Set([...(events.get(event) ?? []), ...members]));
	}
	return events;
}

/** Undefined for an event that is declared elsewhere. */
export function declaredMembers(host: Host, event: string): ReadonlySet<string> | undefined {
	if (!known.has(host)) known.set(host, readEvents(host));
	return known.get(host)?.get(event);
}
