import { sameData, snapshot } from "./snapshot.ts";

interface Link {
	readonly item: unknown;
	readonly previous: Link | undefined;
}

/** Sets `target[key]` to what `list` holds now. */
export type KeepList = (target: object, key: string, list: readonly unknown[]) => void;

/** A list up to this length is a plain property, which prints better than a getter. */
const SHORT = 32;

function unroll(last: Link | undefined): unknown[] {
	const items: unknown[] = [];
	for (let link = last; link; link = link.previous) items.push(link.item);
	return items.reverse();
}

/** Its own function, so that the getter's closure holds the link and not the caller's list. */
function defineUnrolled(target: object, key: string, last: Link | undefined): void {
	Object.defineProperty(target, key, { enumerable: true, configurable: true, get: () => unroll(last) });
}

/**
 * Keeps the successive states of a conversation. Pi hands over a fresh copy of all of it at each request, so keeping
 * those would take memory that grows with the square of its length. Here a state shares its start with the last one.
 */
export function createHistory(): KeepList {
	const links: Link[] = [];
	return (target, key, list) => {
		let shared = 0;
		while (shared < list.length && shared < links.length && sameData(links[shared]?.item, list[shared])) shared++;
		links.length = shared;
		for (const item of list.slice(shared)) links.push({ item: snapshot(item), previous: links.at(-1) });
		if (list.length > SHORT) defineUnrolled(target, key, links.at(-1));
		else Reflect.set(target, key, unroll(links.at(-1)));
	};
}
