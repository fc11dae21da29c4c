/** `--fix`: makes the edits that rules have attached to their problems, in the author's own files. */
import { isUtf8 } from "node:buffer";
import { accessSync, constants, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { HostFacts } from "../inspect/host.ts";
import type { Result } from "../report/schema.ts";
import type { Edit, Subject } from "../rules/core/rule.ts";
import type { Scratch } from "../system/cleanup.ts";
import { CheckError, messageOf } from "../system/error.ts";
import { isWithin, packageNameOf } from "../system/paths.ts";
import { listCloned } from "../targets/clone.ts";
import { appendItem, removeFrom, renameMember, setMember } from "./json-edits.ts";

type Change = NonNullable<Result["fixed"]>[number];
type Edited = [text: string, change: string];

/** Up to the quote that opens a specifier. A test's mock has to follow the import that it replaces. */
const SPECIFIER = /(?<=\b(?:from|import|require|module|mock|doMock|importActual)\s*\(?\s*["'])[@\w][^"'\s]*(?=["'])/g;

function editManifest(text: string, edit: Edit): Edited {
	switch (edit.type) {
		case "set":
			return [
				setMember(text, edit.field, edit.name, edit.value),
				`Set ${edit.name} to "${edit.value}" in ${edit.field}.`,
			];
		case "add":
			return [appendItem(text, edit.field, edit.name), `Added "${edit.name}" to ${edit.field}.`];
		case "remove":
			return [removeFrom(text, edit.field, edit.name), `Removed ${edit.name} from ${edit.field}.`];
		case "rename": {
			const fields = ["peerDependencies", "peerDependenciesMeta"];
			const renamed = fields.reduce((all, field) => renameMember(all, field, edit.name, edit.to), text);
			return [renamed, `Renamed the peer ${edit.name} to ${edit.to}.`];
		}
	}
}

async function editSource(text: string, file: string, edit: Edit, host: HostFacts): Promise<Edited> {
	if (edit.type !== "rename" || !text.includes(edit.name)) return [text, ""];
	const { parseModule } = await import("@pi-testkit/harness/source");
	let tree: ReturnType<typeof parseModule>;
	try {
		tree = parseModule(text, file);
	} catch {
		// Without a tree, an import can't be told from a text that looks like one.
		return [text, ""];
	}
	const texts = [...tree.comments, ...tree.nodes.filter(({ type }) => /^(TemplateElement|StringLiteral)$/.test(type))];
	const renamed = text.replace(SPECIFIER, (specifier, offset: number) => {
		const isQuoted = texts.some(({ start, end }) => Number(start) < offset - 1 && offset < Number(end));
		const present = edit.to + specifier.slice(edit.name.length);
		return packageNameOf(specifier) === edit.name && host.modules.has(present) && !isQuoted ? present : specifier;
	});
	return [renamed, `Renamed the imports of ${edit.name} to ${edit.to}.`];
}

/** Its tests too, which must import what the code does. The packages nested in it are not its own. */
async function listSources({ manifest, root, origin = root }: Subject, reached: string[], scratch: Scratch) {
	const tracked = manifest ? await listCloned({ folder: origin, data: manifest.data }, scratch) : [];
	const nested = tracked.filter((file) => basename(file) === "package.json" && dirname(file) !== ".").map(dirname);
	const own = tracked.filter((file) => !nested.some((folder) => isWithin(folder, file)));
	return [...new Set([...reached, ...own])].filter((file) => /\.[cm]?[jt]sx?$/.test(file) && isWithin(".", file));
}

/**
 * Resolves to what it changed. Nothing is written unless every file can be.
 * @param reached The author's source files that the extensions lead to.
 */
export async function makeEdits(
	subject: Subject,
	edits: Edit[],
	reached: string[],
	scratch: Scratch,
): Promise<Change[]> {
	const { manifest, root, origin = root, host } = subject;
	const sources = edits.some(({ type }) => type === "rename") ? await listSources(subject, reached, scratch) : [];
	const changes: Change[] = [];
	const contents = new Map<string, Buffer>();
	for (const file of [...(manifest ? ["package.json"] : []), ...sources]) {
		const path = join(origin, file);
		// A link may lead out of the package.
		if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) continue;
		const bytes = readFileSync(path);
		const encoding = isUtf8(bytes) ? "utf8" : "latin1";
		let text = bytes.toString(encoding);
		const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
		text = text.slice(mark.length);
		for (const edit of edits) {
			const [edited, change] =
				file === "package.json" ? editManifest(text, edit) : await editSource(text, file, edit, host);
			if (edited === text) continue;
			text = edited;
			changes.push({ file, change });
			contents.set(path, Buffer.from(mark + text, encoding));
		}
	}
	try {
		for (const path of contents.keys()) accessSync(path, constants.W_OK);
		for (const [path, bytes] of contents) writeFileSync(path, bytes);
	} catch (cause) {
		throw new CheckError(`Could not fix a file (${messageOf(cause)}). Make it writable, or leave out --fix.`, {
			cause,
		});
	}
	return changes;
}
