/** An import that users lack is one finding. What it is on the author's machine is lent, so that the rest gets checked. */
import { existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Staged } from "./staged.ts";

/** As Node would find it from `folder`, but for the machine's global folders. */
function findInstalled(name: string, folder: string): string | undefined {
	const lookedIn = createRequire(join(folder, "package.json")).resolve.paths(name) ?? [];
	const above = lookedIn.filter((path) => folder.startsWith(dirname(path)));
	return above.map((path) => join(path, name)).find((path) => existsSync(join(path, "package.json")));
}

/** Links each package that the author has installed, or that Pi has, into the staged copy. Nothing is downloaded. */
export function lend(names: readonly string[], { root, origin, route }: Staged, folderOfPi: string): void {
	if (!route) return;
	for (const name of new Set(names)) {
		const link = join(root, "node_modules", name);
		const found = (origin && findInstalled(name, origin)) ?? findInstalled(name, folderOfPi);
		if (!found || existsSync(link)) continue;
		mkdirSync(dirname(link), { recursive: true });
		symlinkSync(realpathSync(found), link, "junction");
	}
}
