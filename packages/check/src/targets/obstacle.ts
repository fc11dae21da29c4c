/** Why users can't install the package. */
export interface Obstacle {
	readonly cause:
		| "unresolved-range"
		| "unreadable-range"
		| "private-member"
		| "outside-path"
		| "absolute-path"
		| "not-from-registry"
		| "other-engine"
		| "refused";
	readonly dependency?: string;
	/** The range, or what npm said. */
	readonly detail: string;
	/** By default, the dependency's line in the package's own package.json. */
	readonly place?: { readonly file: string; readonly line?: number };
	/** Whether the install succeeds on this machine, with this npm, and fails only elsewhere. */
	readonly passesHere?: boolean;
}

export function findBlocking(obstacles: readonly Obstacle[]): Obstacle | undefined {
	return obstacles.find(({ passesHere }) => !passesHere);
}
