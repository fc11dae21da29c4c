import {
	cpSync,
	existsSync,
	globSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { inject } from "vitest";
import { REPOSITORY, run } from "./run.ts";

export const CLI = join(REPOSITORY, "packages/pi-testkit/dist/cli.js");
export const EXAMPLES = globSync(join(REPOSITORY, "examples/*/package.json")).map((path) => basename(dirname(path)));
const MANIFEST = JSON.stringify({ name: "project", private: true, type: "module" });

/** `name@version` of a package that the repository is tested with. */
export function pinned(name: string): string {
	const manifest = join(import.meta.dirname, "../node_modules", name, "package.json");
	return `${name}@${JSON.parse(readFileSync(manifest, "utf8")).version}`;
}

/** A new folder outside the checkout, with these files. */
export function createFolder(files: Record<string, string> = {}): string {
	const folder = mkdtempSync(join(inject("scratch"), "project-"));
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), text);
	}
	return folder;
}

/** A new project in which npm has installed the kit's tarball and these packages. Returns its folder. */
export async function installKit({
	packages,
	files,
}: {
	packages: string[];
	files?: Record<string, string>;
}): Promise<string> {
	const folder = createFolder({ "package.json": MANIFEST, ...files });
	await run(folder, ["npm", "add", "--save-dev", inject("kitTarball"), ...packages]);
	return folder;
}

/** Bun's own build for this machine. The package `bun` would need its install script. */
export const BUN = `@oven/bun-${process.platform.replace("win32", "windows")}-${process.arch.replace("arm64", "aarch64")}`;

/** A copy of a folder of `fixtures/`, with the kit, Pi and the test runners. All such projects share one install. */
export async function createProject(fixture: string): Promise<string> {
	const shared = join(inject("scratch"), "installed");
	if (!existsSync(shared)) {
		const vitest = ["vitest", "@vitest/coverage-v8", "@vitest/coverage-istanbul"].map((name) =>
			pinned("vitest").replace("vitest", name),
		);
		const others = ["@earendil-works/pi-coding-agent", "@types/node", "typescript"].map(pinned);
		const installed = await installKit({ packages: [...vitest, ...others, "jest@30", "tsx@4", "fs-extra@11", BUN] });
		// Another worker may have been quicker.
		await rename(installed, shared).catch(() => {});
	}
	const folder = createFolder({ "package.json": MANIFEST });
	cpSync(join(import.meta.dirname, "../fixtures", fixture), folder, { recursive: true });
	symlinkSync(join(shared, "node_modules"), join(folder, "node_modules"), "junction");
	return folder;
}

/** A git repository of the checkout as it is now, uncommitted changes included, with nothing installed or built. */
export async function cloneCheckout(): Promise<string> {
	const clone = join(createFolder(), "clone");
	const { stdout } = await run(REPOSITORY, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
	for (const path of stdout.split("\0")) {
		if (path && existsSync(join(REPOSITORY, path))) cpSync(join(REPOSITORY, path), join(clone, path));
	}
	await run(clone, ["git", "init", "--initial-branch=main"]);
	const config = {
		"user.name": "Test",
		"user.email": "test@example.com",
		"commit.gpgSign": "false",
		"tag.gpgSign": "false",
	};
	for (const [key, value] of Object.entries(config)) await run(clone, ["git", "config", key, value]);
	await run(clone, ["git", "add", "."]);
	await run(clone, ["git", "commit", "--message=Checkout"]);
	return clone;
}
