import { existsSync } from "node:fs";
import { join } from "node:path";
import { createSync, extractSync, type ReadEntry } from "tar";
import { CheckError, messageOf } from "../system/error.ts";
import { runNpm } from "../system/npm.ts";
import { createMeter } from "./limits.ts";

/** Unpacks as npm does: without the top folder, and without links. Returns the files' paths. */
export function unpack(tarball: string, label: string, destination: string): string[] {
	const files = new Set<string>();
	const count = createMeter(label);
	function filter(path: string, { type, size }: Pick<ReadEntry, "type" | "size">): boolean {
		const parts = path.split(/[\\/]/);
		count(size, parts.slice(1).filter(Boolean).join("/"));
		if (parts.includes("..") || parts[0] === "") {
			throw new CheckError(`${label} has an entry outside its own folder: ${path}. Pack it again with npm pack.`);
		}
		const isFile = ["File", "OldFile", "ContiguousFile"].includes(type) && parts.length > 1;
		if (isFile) files.add(parts.slice(1).join("/"));
		return isFile;
	}
	try {
		extractSync({ file: tarball, cwd: destination, strip: 1, strict: true, preserveOwner: false, filter });
	} catch (cause) {
		if (cause instanceof CheckError) throw cause;
		throw new CheckError(`${label} is a damaged tarball (${messageOf(cause)}). Pack or download it again.`, { cause });
	}
	if (!existsSync(join(destination, "package.json"))) {
		throw new CheckError(`${label} has no package.json in its top folder. Make the tarball with npm pack.`);
	}
	return [...files].sort();
}

/** Writes `files` of `folder` to a tarball beside it, and returns its path. */
export function writeTarball(folder: string, files: string[]): string {
	const file = `${folder}.tgz`;
	// tar reads a name that starts with @ as another archive.
	const entries = files.map((name) => `./${name}`);
	createSync({ file, cwd: folder, prefix: "package", gzip: true }, entries);
	return file;
}

/** Downloads a published package into `folder`, and resolves to the tarball's path. */
export async function download(spec: string, folder: string): Promise<string> {
	const output = await runNpm(["pack", spec], folder, `download ${spec}`);
	const [packed] = Object.values(output as Record<string, { filename: string }>);
	return join(folder, String(packed?.filename));
}
