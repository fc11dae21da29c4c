import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type PiFs, symlink } from "@pi-testkit/fs";
import type { Credential, Settings } from "../../core/pi-types.ts";
import { messageOf } from "../../core/values/text.ts";
import { toRealPath } from "../extensions/loading.ts";

function readJson<T>(path: string): T | undefined {
	if (!existsSync(path)) return undefined;
	try {
		return JSON.parse(new TextDecoder().decode(readFileSync(path)));
	} catch (cause) {
		throw new TypeError(`${path} is not valid JSON: ${messageOf(cause)}`, { cause });
	}
}

/** Puts a real folder where `pi install npm:…` would, and returns that source. */
function installPackage(fs: PiFs, source: string | URL): string {
	const folder = toRealPath(source);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
		throw new TypeError(
			`The package ${folder} is not a folder on the real disk.\n` +
				"A relative path counts from process.cwd(). For a package among files, use settings.packages.",
		);
	}
	const { name = basename(folder), version } =
		readJson<{ name?: string; version?: string }>(join(folder, "package.json")) ?? {};
	// Pi takes an npm package with no version for one that is not installed, and skips it without a word.
	if (!version) return folder;
	const installed = join(fs.agentDir, "npm", "node_modules", name);
	fs.write(installed, symlink(folder));
	return `npm:${name}`;
}

/** Lays the options over the user's settings.json, where Pi finds them again after a reload. */
export function writeSettings(fs: PiFs, settings: Settings | undefined, packages: readonly (string | URL)[]): void {
	if (!settings && packages.length === 0) return;
	const path = join(fs.agentDir, "settings.json");
	const merged: Settings = { ...readJson<Settings>(path), ...settings };
	if (packages.length > 0) {
		const listed = merged.packages ?? [];
		const sources = listed.map((entry) => (typeof entry === "string" ? entry : entry.source));
		const installed = packages.map((source) => installPackage(fs, source));
		merged.packages = [...listed, ...installed.filter((source) => !sources.includes(source))];
	}
	fs.write(path, `${JSON.stringify(merged, null, 2)}\n`);
}

/** Lays the option over the user's auth.json. */
export function writeAuth(fs: PiFs, auth: Readonly<Record<string, Credential>> | undefined): void {
	if (!auth) return;
	const path = join(fs.agentDir, "auth.json");
	fs.write(path, `${JSON.stringify({ ...readJson<object>(path), ...auth }, null, 2)}\n`);
}
