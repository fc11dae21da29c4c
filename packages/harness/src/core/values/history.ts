import { sharedLength, snapshot } from "./snapshot.ts";

interface Link {
	readonly item: unknown;
	readonly previous: Link | undefined;
}

/** Sets `target[key]` to what `list` holds now. `keep` copies an item. */
export type KeepList = (
	target: object,
	key: string,
	list: readonly unknown[],
	keep?: (item: unknown) => unknown,
) => void;

/** A list up to this length is a plain property, which prints better than a getter. */
export const SHORT_LIST = 32;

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
	const items: unknown[] = [];
	const links: Link[] = [];
	return (target, key, list, keep = snapshot) => {
		links.length = items.length = sharedLength(items, list);
		for (const item of list.slice(items.length).map((one) => keep(one))) {
			items.push(item);
			links.push({ item, previous: links.at(-1) });
		}
		if (list.length > SHORT_LIST) defineUnrolled(target, key, links.at(-1));
		else Reflect.set(target, key, [...items]);
	};
}
