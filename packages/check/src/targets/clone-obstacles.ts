import { existsSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { isNpm12OrLater } from "../system/npm.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { readText } from "../system/text.ts";
import { isRecord, type Manifest, type Ranges } from "./manifest.ts";
import { listPermissions, type Npmrc } from "./npmrc.ts";
import type { Obstacle } from "./obstacle.ts";
import { parseRange, permissionFor } from "./ranges.ts";
import type { Part } from "./staged.ts";

/** A repository as npm finds it after Pi has cloned it. */
export interface Clone {
	/** Where its files can be read. */
	readonly origin: string;
	readonly files: readonly string[];
	/** The root, and then the members that npm installs. */
	readonly parts: readonly Part[];
	readonly npmrc: Npmrc;
}

/** `--omit=dev` installs no dev dependency, but npm still resolves each one. */
const RESOLVED_FIELDS = ["dependencies", "optionalDependencies", "devDependencies"] as const;

function readCloned({ origin, files }: Clone, file: string): string {
	return files.includes(file) && existsSync(join(origin, file)) ? readText(join(origin, file)) : "";
}

/** The dev dependencies that package-lock.json has resolved already, by the folder of their package.json. */
function readLocked(clone: Clone): Record<string, { devDependencies?: Ranges } | undefined> {
	try {
		return JSON.parse(readCloned(clone, "package-lock.json")).packages ?? {};
	} catch {
		return {};
	}
}

function judgeEngines({ data, locate }: Manifest): Obstacle[] {
	return Object.entries({ runtime: "node", packageManager: "npm" }).flatMap(([field, used]) => {
		const wanted = [isRecord(data.devEngines) ? data.devEngines[field] : []].flat().filter(isRecord);
		const last = wanted.at(-1);
		if (!last || wanted.some(({ name }) => name === used) || ["warn", "ignore"].includes(String(last.onFail)))
			return [];
		return { cause: "other-engine", detail: String(last.name), place: locate("devEngines", field) } as const;
	});
}

/** What makes `npm install` fail in a clone, as far as its files tell. */
export async function findCloneObstacles(clone: Clone): Promise<Obstacle[]> {
	const { origin, files, parts } = clone;
	const [locked, permissions] = [readLocked(clone), listPermissions(clone.npmrc)];

	async function judge(
		path: string,
		field: (typeof RESOLVED_FIELDS)[number],
		[name, range]: [string, string],
	): Promise<Pick<Obstacle, "cause" | "passesHere"> | undefined> {
		const parsed = parseRange(name, range, join(origin, path));
		if (!parsed) return { cause: "unreadable-range" };
		const isDev = field === "devDependencies";
		if (field === "optionalDependencies" || (isDev && locked[path]?.devDependencies?.[name] === range))
			return undefined;

		const permission = permissionFor(parsed);
		if (permission && !permissions.includes(permission))
			return { cause: "not-from-registry", passesHere: !(await isNpm12OrLater()) };
		// npm links a folder without looking at it, so a missing one matters only to code that imports it.
		if (parsed.type !== "file" && (parsed.type !== "directory" || isDev)) return undefined;
		const location = String(parsed.fetchSpec);
		if (isAbsolute(range.replace(/^file:(\/\/)?/, "")) && existsSync(location))
			return { cause: "absolute-path", passesHere: true };
		const needed = posix.join(relativePath(origin, location), parsed.type === "file" ? "" : "package.json");
		return isWithin(origin, location) && files.includes(needed) ? undefined : { cause: "outside-path" };
	}

	const obstacles = parts.slice(0, 1).flatMap(({ manifest }) => judgeEngines(manifest));
	for (const { path, manifest } of parts) {
		for (const field of RESOLVED_FIELDS) {
			for (const [dependency, detail] of Object.entries(manifest.data[field] ?? {})) {
				const found = await judge(path, field, [dependency, detail]);
				if (found) obstacles.push({ ...found, dependency, detail, place: manifest.locate(field, dependency) });
			}
		}
	}
	// A workspace written for pnpm has such a range on every other line, and all have one remedy.
	const unreadable = obstacles.find(({ cause }) => cause === "unreadable-range");
	return obstacles.filter((obstacle) => obstacle.cause !== "unreadable-range" || obstacle === unreadable);
}
