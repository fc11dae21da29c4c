interface Entry {
	readonly kind: string;
}

/** All that happens in one instance, in order. Each part declares its own kind of entry. */
export interface Journal {
	readonly entries: readonly Entry[];
	add<Added extends Entry>(entry: Added): void;
	/** For an entry that only listeners get. It is not kept. */
	announce<Added extends Entry>(entry: Added): void;
	/** Returns the way to stop listening. */
	listen(listener: (entry: Entry) => void): () => void;
	/** A list that grows with the journal: what `pick` gives for each later entry of one kind, unless that is falsy. */
	view<Viewed extends Entry, Item>(kind: Viewed["kind"], pick: (entry: Viewed) => Item | undefined): readonly Item[];
}

export function createJournal(): Journal {
	const entries: Entry[] = [];
	const listeners = new Set<(entry: Entry) => void>();
	function announce(entry: Entry): void {
		for (const listener of listeners) listener(entry);
	}
	return {
		entries,
		announce,
		add(entry) {
			entries.push(entry);
			announce(entry);
		},
		listen(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		view(kind, pick) {
			const items: NonNullable<ReturnType<typeof pick>>[] = [];
			listeners.add((entry) => {
				const item = entry.kind === kind && pick(entry as Parameters<typeof pick>[0]);
				if (item) items.push(item);
			});
			return items;
		},
	};
}
