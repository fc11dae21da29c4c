import { randomUUID } from "node:crypto";
import {
	existsSync,
	lstatSync,
	mkdirSync,
	readFileSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { type Static, Type } from "typebox";
import { Value } from "typebox/value";

// Other keys are allowed, and kept: they may be the user's notes, or a later version's.
const Config = Type.Object({
	excluded: Type.Optional(Type.Array(Type.String())),
	summary: Type.Optional(Type.Unknown()),
});
type Config = Static<typeof Config>;

export interface Choices {
	/** The names of the excluded skills, installed or not. */
	excluded: Set<string>;
	showsSummary: boolean;
}

const configPath = (): string => join(getAgentDir(), "skills-injection.json");
/** The file of @cnife/pi-skills-injection has the same form. It is read until there is one of ours, and never written. */
const inheritedPath = (): string => join(getAgentDir(), "cnife-skills-injection.json");

/** Throws if the file is broken. */
export function readChoices(): Choices {
	const { excluded, summary } = readConfig();
	return { excluded: new Set(excluded), showsSummary: summary !== false };
}

export function setExcluded(name: string, exclude: boolean): void {
	const { excluded } = readChoices();
	if (excluded.has(name) === exclude) return;
	if (exclude) excluded.add(name);
	else excluded.delete(name);
	update({ excluded: [...excluded].sort() });
}

export function setShowsSummary(summary: boolean): void {
	update({ summary });
}

/** Changes these keys in the file as it is now. Throws, and leaves the file alone, if it is broken. */
function update(changes: Config): void {
	const config = { ...readConfig(), ...changes };
	try {
		writeAtomically(configPath(), `${JSON.stringify(config, null, 2)}\n`);
	} catch (error) {
		throw new Error(`Could not save ${configPath()}: ${(error as Error).message}`, { cause: error });
	}
}

function readConfig(): Config {
	const path = [configPath(), inheritedPath()].find((candidate) => existsSync(candidate));
	if (!path) return {};
	try {
		const config: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
		if (Value.Check(Config, config)) return config;
		throw new Error('expected { "excluded": ["name"] }');
	} catch (error) {
		throw new Error(`Could not read ${path} (${(error as Error).message}). Fix or delete it.`, { cause: error });
	}
}

function writeAtomically(path: string, text: string): void {
	const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
	// The file may be a link into a dotfiles repository, which a rename over it would cut.
	const target = exists ? realpathSync(path) : path;
	const draft = `${target}.${randomUUID()}.tmp`;
	mkdirSync(dirname(target), { recursive: true });
	try {
		writeFileSync(draft, text, { mode: exists ? statSync(target).mode : undefined, flush: true });
		renameSync(draft, target);
	} finally {
		rmSync(draft, { force: true });
	}
}
