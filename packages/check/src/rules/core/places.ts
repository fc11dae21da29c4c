import type { Finding } from "@pi-testkit/explore";
import type { Module } from "../../inspect/graph.ts";
import type { Registration } from "../../running/types.ts";
import { relativePath } from "../../system/paths.ts";
import { importsOf } from "./imports.ts";
import type { Place, Subject } from "./rule.ts";

const REGISTERS: Readonly<Record<string, string>> = {
	tool: "registerTool",
	command: "registerCommand",
	flag: "registerFlag",
	shortcut: "registerShortcut",
	editor: "setEditorComponent",
	footer: "setFooter",
	header: "setHeader",
};

/** The modules that an extension leads to. All of them, when it is not known. */
function modulesOf({ modules }: Subject, extension: string | undefined): readonly Module[] {
	const reached = new Set(modules.filter(({ file }) => file === extension));
	for (const { imports } of reached) {
		for (const module of modules) if (imports.some(({ target }) => target === module.file)) reached.add(module);
	}
	return reached.size > 0 ? [...reached] : modules;
}

export function placeOfCall(
	subject: Subject,
	extension: string | undefined,
	method: string | undefined,
	wanted?: string,
): Place {
	const calls = modulesOf(subject, extension).flatMap(({ file, landmarks }) =>
		landmarks.filter((call) => call.method === method).map((call) => ({ ...call, file })),
	);
	const named = calls.filter(({ name }) => wanted === undefined || name === wanted);
	const [call, another] = named.length > 0 ? named : calls.filter(({ name }) => name === undefined);
	// Of several, any line would be a guess.
	return call && !another ? { file: call.file, line: call.line } : { file: extension ?? call?.file ?? "package.json" };
}

/**
 * A finding of the explorer's has no line where none of the package's code was running. One whose error names a file
 * of a dependency is placed at the import of that.
 */
export function placeOfFinding(subject: Subject, { file, line, extension, evidence }: Finding): Place {
	if (file) return { file, line };
	const text = evidence?.text?.replaceAll("\\", "/") ?? "";
	const uses = importsOf({ ...subject, modules: modulesOf(subject, extension) });
	const use = uses.find(
		({ packageName, outcome }) => outcome === "file" && text.includes(`node_modules/${packageName}/`),
	);
	if (use) return { file: use.file, line: use.line };
	const { method, name } = evidence?.call ?? {};
	return placeOfCall(subject, extension ?? subject.discovered.extensions[0], method, name);
}

export function placeOfRegistration(subject: Subject, { kind, name, extension }: Registration): Place {
	const file = relativePath(subject.root, extension) || ".";
	return kind === "part"
		? placeOfCall(subject, file, REGISTERS[name])
		: placeOfCall(subject, file, REGISTERS[kind], name);
}

export function ownRegistrations({ inventory }: Subject, kind: Registration["kind"]): Registration[] {
	return inventory?.registrations.filter((registration) => registration.kind === kind) ?? [];
}
