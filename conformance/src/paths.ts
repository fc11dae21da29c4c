import { join } from "node:path";
import { locatePi } from "@pi-testkit/harness/internal";

export const installedPi = locatePi(import.meta.url);

export function piIsBefore(version: string): boolean {
	return installedPi.version.localeCompare(version, "en", { numeric: true }) < 0;
}

/** One of the example extensions that the installed Pi ships, or their folder. */
export function piExample(name = ""): string {
	return join(installedPi.folder, "examples", "extensions", name);
}

/** One of this repository's example packages. */
export function ourExample(name: string): string {
	return join(import.meta.dirname, "..", "..", "examples", name);
}

export function fixture(name: string): string {
	return join(import.meta.dirname, "..", "fixtures", `${name}.ts`);
}
