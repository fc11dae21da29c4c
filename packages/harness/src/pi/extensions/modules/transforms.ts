/** Lets the explorer instrument an extension's own modules as they load. */
import { processWide } from "@pi-testkit/fs/internal";

/** Gives the source to run in place of `source`, which is JavaScript or TypeScript. It must keep the lines. */
export type Transform = (source: string, file: string) => string;

const transforms = processWide("transforms", () => new Set<Transform>());

/** Returns the way to remove it. */
export function addTransform(transform: Transform): () => void {
	transforms.add(transform);
	return () => void transforms.delete(transform);
}

export const hasTransforms = (): boolean => transforms.size > 0;

export function transformSource(source: string, file: string): string {
	if (!/\.[cm]?[jt]sx?$/.test(file)) return source;
	return [...transforms].reduce((current, transform) => transform(current, file), source);
}
