/** The first item of each key, in the order given. */
export function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
	return [...Map.groupBy(items, keyOf).values()].map(([first]) => first as T);
}
