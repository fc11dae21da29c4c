import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inject } from "vitest";
import { REPOSITORY, run } from "./run.ts";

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

export interface InstallOptions {
	manager?: "npm" | "pnpm";
	/** Where the kit comes from. Its tarball by default. */
	kit?: string;
	/** What is installed beside the kit. The Pi that the repository is tested with by default. */
	packages?: string[];
	files?: Record<string, string>;
}

/** A new project in which the kit is installed as a user would install it. Returns its folder. */
export async function installKit(options: InstallOptions = {}): Promise<string> {
	const { manager = "npm", kit = inject("kitTarball"), files } = options;
	const { packages = [pinned("@earendil-works/pi-coding-agent")] } = options;
	const folder = createFolder({
		"package.json": JSON.stringify({ name: "project", private: true, type: "module" }),
		// pnpm stops at the install scripts of Pi's dependencies until it is told what to do with them.
		...(manager === "pnpm" && { "pnpm-workspace.yaml": "allowBuilds:\n  esbuild: false\n  protobufjs: false\n" }),
		...files,
	});
	await run(folder, [manager, "add", "--save-dev", kit, ...packages]);
	return folder;
}

/** A git repository of the checkout as it is now, uncommitted changes included, with nothing installed or built. */
export async function cloneCheckout(): Promise<string> {
	const clone = createFolder();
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
