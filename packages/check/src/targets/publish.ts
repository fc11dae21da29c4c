import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CheckError } from "../system/error.ts";
import { isRecord, NO_VERSION, type PackageJson } from "./manifest.ts";
import { type Member, type Workspace, withPublishedRanges } from "./workspace.ts";

/** The fields that pnpm takes from `publishConfig`, and that decide what an import finds. */
const REPLACED_BY_PNPM = ["main", "exports", "imports", "type", "bin"];

function publishConfigOf({ publishConfig }: PackageJson): Record<string, unknown> {
	return isRecord(publishConfig) ? publishConfig : {};
}

/** The folder that is published: the package's own, or the one that `publishConfig.directory` names. */
export function publishedFolder({ folder, data }: Member): string {
	const { directory } = publishConfigOf(data);
	if (typeof directory !== "string") return folder;
	const published = resolve(folder, directory);
	if (existsSync(join(published, "package.json"))) return published;
	throw new CheckError(
		`${join(folder, "package.json")} publishes "${directory}" (publishConfig.directory), which has no package.json. Build first: the checker runs no script.`,
	);
}

/** The package.json that users get. */
export function asPublished(member: Member, workspace: Workspace | undefined): PackageJson {
	const home = workspace?.root ?? member.folder;
	const usesPnpm = ["pnpm-workspace.yaml", "pnpm-lock.yaml"].some((file) => existsSync(join(home, file)));
	const replaced = Object.entries(publishConfigOf(member.data)).filter(
		([field]) => usesPnpm && REPLACED_BY_PNPM.includes(field),
	);
	const version = member.data.version || NO_VERSION;
	return { ...withPublishedRanges(member, workspace), ...Object.fromEntries(replaced), version };
}
