/** The programs, servers, files and variables of an input's conditions. What the package asks of them in vain is a lead. */
import { existsSync } from "node:fs";
import { extname, isAbsolute } from "node:path";
import { isSystemVariable, runOutsideScope } from "@pi-testkit/fs/internal";
import type { HttpCall, HttpReply, ProcessCall, ProcessReply } from "@pi-testkit/harness";
import { currentExtension, type Inspector } from "@pi-testkit/harness/internal";
import type { Conditions, Move } from "../core/input.ts";
import { BASH_COMMAND, FILES, MEGABYTE, MODELS, OWN_PROGRAMS, SETTINGS_FILE } from "../core/project.ts";
import type { Lead, SeenHttp } from "../core/run.ts";
import { madeUpWordsIn, textFor, wordOf } from "../core/values.ts";
import type { Feedback } from "../feedback/index.ts";
import type { Source } from "../feedback/sources.ts";
import { createModel, type Members, type ModelControls } from "./model.ts";
import { programOf, type Recorder } from "./recorder.ts";
import type { Subject } from "./subject.ts";

const EMPTY = "{}\n";
const SLOW_MS = { program: 8000, server: 500 };
/** These print a few lines at once on every machine that has them. git is real where its output matters. */
const QUICK =
	/^(git|which|where|command|type|uname|pwd|whoami|id|hostname|echo|printf|test|true|date|kill|pkill|stty|tput|realpath|readlink|mkdir|chmod)$/;
/** These are on every machine, and say in silence that another program is not. */
const FINDERS = /^(which|where|command|type)$/;
/** A file that no user has beforehand, or whose name has a hash or the instance's folder in it, and is another next time. */
const PASSING = /\.(sock|lock|pid|tmp)$|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\b|pi-testkit-\w{6}\b/;
/** The lines that the option `git` lets through to the real git. */
const NOT_GIT = /^(?!(cd \S+ && )?(\S*[\\/])?git(\.exe)?( |$))/;
/** Those that the harness sets for each instance, or that decide where its files go. */
const OWN_VARIABLES =
	/^(HOME|USERPROFILE|PWD|TE?MP(DIR)?|XDG_\w+|\w*APPDATA|NODE_\w+|PI_(CODING_AGENT\w*|OFFLINE|PACKAGE_DIR))$/;

function entryOf(name: "outputs" | "responses" | "files" | "env" | "flags", key: string, text: string): Source {
	return { name: `${name} ${key}`, text, change: (other) => ({ conditions: { [name]: { [key]: other } } }) };
}

export const settingsOf = ({ files }: Conditions): Source =>
	entryOf("files", SETTINGS_FILE, files?.[SETTINGS_FILE] ?? "{}");

/** Whether it names a program of this machine by its path. A shell's line names its own program. */
const isOnDisk = ({ command, commandLine }: ProcessCall): boolean =>
	commandLine.startsWith(command) && isAbsolute(command) && runOutsideScope(() => existsSync(command));

/** Such as `gh pr`. */
function keyOf(call: ProcessCall): string {
	const words = call.commandLine.split(/\s+/).slice(1);
	const word = words.find((one) => /^[a-z][\w-]*$|^--version$/.test(one) && madeUpWordsIn(one).length === 0);
	return [programOf(call), word ?? []].flat().join(" ");
}

/** A path that is made from the explorer's arguments may be one that no disk can hold, or lie inside a file. */
function canBeMade(path: string, files: readonly string[]): boolean {
	const isValid = (name: string): boolean => Buffer.byteLength(name) < 100 && !/[<>:"|?*\p{Cc}]/u.test(name);
	return (
		path.split("/").every(isValid) && !files.some((file) => path.startsWith(`${file}/`) || file.startsWith(`${path}/`))
	);
}

export interface World extends ModelControls {
	/** Scripts the instance before Pi starts. */
	script(members: Members): void;
	/** Completes the step's outcome. */
	end(): void;
	onVariable(name: string): void;
}

interface WorldOptions {
	readonly subject: Subject;
	readonly conditions: Conditions;
	readonly inspector: Inspector;
	readonly recorder: Recorder;
	readonly feedback: Pick<Feedback, "add" | "served">;
}

export function createWorld({ subject, conditions, inspector, recorder, feedback }: WorldOptions): World {
	const { programs, servers, outputs = {}, responses = {}, files = {}, env = {} } = conditions;
	/** A request is told of as it begins, and gains its headers and body afterwards. */
	const sending: [SeenHttp, HttpCall][] = [];

	function ask(key: string, change: Conditions, more: Partial<Lead> = {}): void {
		feedback.add({ key, site: key.split(" ")[0] as string, conditions: change, ...more });
	}

	function replyOf(call: ProcessCall): ProcessReply {
		if (call.commandLine.includes(BASH_COMMAND)) return { stdout: "checked\n" };
		const isQuick = QUICK.test(programOf(call)) || call.args.includes("--version");
		const failure = { stderr: "It failed.\n", code: 1 };
		const given = outputs[keyOf(call)];
		if (given !== undefined || programs === "working") return { stdout: given ?? EMPTY };
		if (FINDERS.test(programOf(call))) return { code: 1 };
		// The package may have looked for it on the real disk first.
		if (!programs) return isOnDisk(call) ? failure : { missing: true };
		if (isQuick || programs === "failing") return failure;
		if (programs === "slow") return { ...failure, delay: SLOW_MS.program };
		// Pi would never start if it waited for an endless program, so those begin only afterwards.
		return programs === "verbose" ? { stdout: MEGABYTE } : recorder.history.length > 1 ? { running: true } : failure;
	}

	const routeOf = (url: string): string => url.replace(/^\w+:\/\/|[?#].*/g, "");

	function responseOf(url: string): HttpReply {
		const body = responses[routeOf(url)] ?? (servers === "working" ? EMPTY : undefined);
		const type = (text: string): string => (/^\s*[[{]/.test(text) ? "application/json" : "text/plain");
		const delay = servers === "slow" ? SLOW_MS.server : undefined;
		if (body !== undefined) return { body, delay, headers: { "content-type": type(body) } };
		if (servers === "verbose") return { body: MEGABYTE, headers: { "content-type": "text/plain" } };
		return servers === "silent"
			? { hang: true }
			: servers
				? { status: 500, body: "Internal Server Error", delay }
				: { refused: true };
	}

	function onProgram(call: ProcessCall, isSync: boolean): void {
		const [name, key] = [programOf(call), keyOf(call)];
		const isOwn = subject.isOwn(currentExtension()) && !call.commandLine.includes(BASH_COMMAND);
		const isGit = name === "git";
		const reply = isGit && conditions.git ? {} : replyOf(call);
		recorder.outcome.programs.push({
			...{ name, isOwn, command: call.command, commandLine: recorder.tidy(call.commandLine) },
			...{ fails: Boolean(reply.missing ?? reply.code), isSlow: reply.delay !== undefined },
			blocks: isSync && !call.timeout && !QUICK.test(name),
			place: isOwn ? recorder.here() : undefined,
		});
		if (!isOwn) return;
		if (typeof reply.stdout === "string" && reply.stdout !== MEGABYTE)
			feedback.served(entryOf("outputs", key, reply.stdout));
		if (reply.missing ?? (!programs && FINDERS.test(name)))
			ask(
				`program ${name} ${recorder.outcome.programs.at(-1)?.place?.line}`,
				isGit ? { git: true } : { programs: "working" },
				{ site: "program" },
			);
	}

	function onRequest(call: HttpCall): void {
		const { method, url } = call;
		const [reply, place] = [responseOf(url), recorder.here()];
		const fails = Boolean(reply.refused ?? reply.status);
		const seen = { method, url: recorder.tidy(url), headers: "", body: "", place, fails };
		recorder.outcome.http.push(seen);
		sending.push([seen, call]);
		if (typeof reply.body === "string" && !reply.status && reply.body !== MEGABYTE)
			feedback.served(entryOf("responses", routeOf(url), reply.body));
		if (reply.refused) ask(`server ${new URL(url).host} ${place?.line}`, { servers: "working" });
	}

	/** A request to a real provider has turned out to be one to the model, which is no server of the package's. */
	function forget(url: string | undefined): void {
		const { http } = recorder.outcome;
		const at = url ? http.findLastIndex((one) => one.url === recorder.tidy(url)) : -1;
		if (at >= 0) http.splice(at, 1);
	}

	function onLookup(path: string, exists: boolean, line: unknown): void {
		const text = files[path] ?? FILES[path];
		if (exists && text !== undefined) feedback.served(entryOf("files", path, text));
		const inside = Object.keys(files).find((file) => file.startsWith(`${path}/`) && madeUpWordsIn(file).length > 0);
		// A file's name is input too, where the package lists a folder and looks at the endings.
		if (inside) {
			const name = inside.slice(path.length + 1);
			const change: Source["change"] = (other) =>
				other.includes("/")
					? undefined
					: {
							conditions: { files: { [`${path}/${other}`]: other.endsWith(".json") ? EMPTY : String(files[inside]) } },
						};
			feedback.served({ name: `name in ${path}`, text: name, change });
		}
		if (exists || path in files || !canBeMade(path, Object.keys({ ...FILES, ...files })) || PASSING.test(path)) return;
		const [word, site] = [wordOf("world", path.length), `file ${line}`];
		const file = { files: { [path]: /\.json[cl]?$/.test(path) ? EMPTY : `${word}\n` } };
		if (/(^|\/)\.git(\/|$)/.test(path)) ask("repository", { git: true });
		else if (path.startsWith(`~/${OWN_PROGRAMS}/`))
			ask(`file ${path}`, { files: { [path]: "#!/bin/sh\n" }, programs: "working" }, { site });
		else if (extname(path)) ask(`file ${path}`, file, { site });
		else {
			ask(`folder ${path}`, { files: { [`${path}/${word}.md`]: `${word}\n` } }, { site });
			ask(`file ${path}`, file, { site, isWeak: true });
		}
	}

	inspector.listen((entry) => {
		if (entry.kind === "process") onProgram(entry.call, entry.isSync);
		else if (entry.kind === "http" && subject.isOwn(currentExtension())) onRequest(entry.call);
		else if (entry.kind === "request") forget(entry.request.wire?.url);
		else if (entry.kind === "listen" && !conditions.otherPi) ask("port", { otherPi: true }, { moves: [] as Move[] });
		else if (entry.kind === "read" && subject.isOwn(entry.extension) && entry.place)
			onLookup(recorder.tidy(entry.path), entry.exists, entry.place.line);
	});

	/** A provider or an API that the package compares with the scripted model's. */
	const provider: Source = {
		name: "provider",
		text: conditions.model?.split("/")[0] ?? MODELS.provider,
		change(text) {
			const { getProviders, getModels } = subject.host.ai;
			const found = getProviders()
				.flatMap((id) => getModels(id)[0] ?? [])
				.find((one) => one.provider === text || one.api === text);
			return found && found.provider !== MODELS.provider
				? { conditions: { model: `${found.provider}/${found.id}` } }
				: undefined;
		},
	};
	for (const [name, value] of Object.entries(conditions.flags ?? {}))
		if (typeof value === "string") feedback.served(entryOf("flags", name, value));
	if (!subject.options.model) feedback.served(provider);

	const { script: scriptModel, ...controls } = createModel({ conditions, inspector, recorder, feedback, ask });
	return {
		...controls,
		script(members) {
			members.processes.on(conditions.git || subject.options.git ? NOT_GIT : /^/, replyOf);
			// A route would come before the server that the harness plays for a real provider.
			if (conditions.model ?? subject.options.model) inspector.respond(({ url }) => responseOf(url));
			else members.http.on(/^/, ({ url }) => responseOf(url));
			scriptModel(members);
		},
		end() {
			for (const [seen, { headers, body }] of sending.splice(0)) {
				// The length follows from the body.
				const named = Object.entries(headers).filter(([name]) => name !== "content-length");
				const lines = named.map(([name, value]) => `${name}: ${value}`).sort();
				Object.assign(seen, { headers: recorder.tidy(lines.join("\n")), body: recorder.tidy(body) });
			}
		},
		onVariable(name) {
			if (!/^[A-Z][A-Z\d_]+$/.test(name) || OWN_VARIABLES.test(name) || isSystemVariable(name)) return;
			const value = env[name];
			if (value !== undefined) return feedback.served(entryOf("env", name, value));
			// Code that copies all variables reads those that the harness has set.
			if (process.env[name] !== undefined) return;
			const number = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
			ask(`variable ${name}`, { env: { [name]: textFor(name, wordOf("world", number)) } });
		},
	};
}
