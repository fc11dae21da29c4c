import npa from "npm-package-arg";

/** Where npm's own parser says that a range leads. Undefined for one that it can't read, such as `catalog:`. */
export function parseRange(name: string, range: string, folder: string): npa.Result | undefined {
	try {
		return npa.resolve(name, range, folder);
	} catch {
		return undefined;
	}
}

/** The setting without which npm 12 refuses such a range, if there is one. */
export function permissionFor(parsed: npa.Result | undefined): string | undefined {
	return parsed?.type === "git" || parsed?.type === "remote" ? `allow-${parsed.type}` : undefined;
}
