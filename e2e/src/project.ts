import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inject } from "vitest";
import { REPOSITORY, run } from "./run.ts";

export const CLI = join(REPOSITORY, "packages/pi-testkit/dist/cli.js");
export const EXAMPLES = globSync(join(REPOSITORY, "examples/*/package.json")).map((path) => basename(dirname(path)));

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
	files: Record<string, string>;
}): Promise<string> {
	const folder = createFolder({
		"package.json": JSON.stringify({ name: "project", private: true, type: "module" }),
		...files,
	});
	await run(folder, ["npm", "add", "--save-dev", inject("kitTarball"), ...packages]);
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
