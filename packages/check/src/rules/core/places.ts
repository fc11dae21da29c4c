import type { Module } from "../../inspect/graph.ts";
import type { ApiCall, Observation, Registration } from "../../probe/core/types.ts";
import { relativePath } from "../../system/paths.ts";
import type { Place, Subject } from "./rule.ts";

const REGISTERS: Record<Registration["kind"], string> = {
	tool: "registerTool",
	command: "registerCommand",
	flag: "registerFlag",
	shortcut: "registerShortcut",
};

/** The modules that an extension leads to. All of them, when it is not known. */
function modulesOf({ modules }: Subject, extension: string | undefined): readonly Module[] {
	const reached = new Set(modules.filter(({ file }) => file === extension));
	for (const { imports } of reached) {
		for (const module of modules) if (imports.some(({ target }) => target === module.file)) reached.add(module);
	}
	return reached.size > 0 ? [...reached] : modules;
}

export function placeOfCall(subject: Subject, extension: string | undefined, apiCall: ApiCall | undefined): Place {
	const calls = modulesOf(subject, extension).flatMap(({ file, landmarks }) =>
		landmarks.filter(({ method }) => apiCall?.methods.includes(method)).map((call) => ({ ...call, file })),
	);
	const named = calls.filter(({ name }) => apiCall?.name === undefined || name === apiCall.name);
	const [call, another] = named.length > 0 ? named : calls.filter(({ name }) => name === undefined);
	const fallback = extension ?? call?.file ?? subject.discovered.extensions[0] ?? "package.json";
	// Of several, any line would be a guess.
	return call && !another ? { file: call.file, line: call.line } : { file: fallback };
}

export function placeOfObservation(subject: Subject, { file, line, extension, apiCall }: Observation): Place {
	return file ? { file, line } : placeOfCall(subject, extension, apiCall);
}

export function placeOfRegistration(subject: Subject, { kind, name, extension }: Registration): Place {
	return placeOfCall(subject, relativePath(subject.root, extension) || ".", { methods: [REGISTERS[kind]], name });
}

export function ownRegistrations({ inventory }: Subject, kind: Registration["kind"]): Registration[] {
	return inventory?.registrations.filter((registration) => registration.kind === kind) ?? [];
}
