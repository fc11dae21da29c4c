/** Cleans up each item, also after one has thrown, so that no program or folder is left. Then throws the first error. */
export function cleanUpEach<Item>(items: Iterable<Item>, cleanUp: (item: Item) => void): void {
	const errors: unknown[] = [];
	for (const item of items) {
		try {
			cleanUp(item);
		} catch (error) {
			errors.push(error);
		}
	}
	if (errors.length > 0) throw errors[0];
}
