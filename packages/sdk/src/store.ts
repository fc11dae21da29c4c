/** A JSON file that several Pis can update. */
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import type { Static, TSchema } from "typebox";
import { Value } from "typebox/value";

export interface StoreOptions<Schema extends TSchema> {
	/** The file's absolute path. Its folder is made at the first update. */
	path: string;
	schema: Schema;
	/** The value for as long as there is no file. */
	initial: Static<Schema>;
}

export interface Store<Data> {
	/** What the file holds now. Throws, with the line or key, if it is damaged. */
	read(): Data;
	/**
	 * Saves what `change` makes of the file's value, and resolves to that. Rejects, and leaves the file as it is, if
	 * that is damaged. `change` runs again if it was so slow that another Pi went first, so it should only compute.
	 */
	update(change: (current: Data) => Data | Promise<Data>): Promise<Data>;
}

const ABANDONED_MS = 10_000;
const PAUSE_MS = 30;
// With random pauses, about half a minute.
const ATTEMPTS = 2000;

export function createStore<Schema extends TSchema>(options: StoreOptions<Schema>): Store<Static<Schema>> {
	const { path, schema, initial } = options;

	function read(): Static<Schema> {
		try {
			// A project's file can be a link to a pipe or a device, which would never end.
			if (!fs.statSync(path).isFile()) throw new Error("it is not a file");
			const value = parse(new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(path)));
			assertFits(schema, value);
			return value;
		} catch (error) {
			if (codeOf(error) === "ENOENT") return structuredClone(initial);
			throw fileError("read", path, error);
		}
	}

	function saving<Result>(step: () => Result): Result {
		try {
			return step();
		} catch (error) {
			throw fileError("save", path, error);
		}
	}

	async function update(change: Parameters<Store<Static<Schema>>["update"]>[0]): Promise<Static<Schema>> {
		// A rename over a link, as into a repository of dotfiles, would cut it.
		const file = saving(() => (fs.lstatSync(path, { throwIfNoEntry: false }) ? fs.realpathSync(path) : path));

		for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
			const draft = join(`${file}.updating`, `${process.pid}-${randomUUID()}`);
			try {
				if (saving(() => lock(draft))) {
					const current = read();
					const before = serialize(current);
					const next = await change(current);
					const text = saving(() => serialize(next));
					saving(() => assertFits(schema, next === undefined ? next : JSON.parse(text)));
					if (text === before || saving(() => commit(draft, file, text))) return next;
				}
			} finally {
				unlock(draft);
			}
			await new Promise((resolve) => setTimeout(resolve, Math.random() * PAUSE_MS));
		}
		throw new Error(`Could not save ${path}: other programs keep it busy. Try again.`);
	}

	return { read, update: (change) => withFileMutationQueue(path, () => update(change)) };
}

/**
 * Each writer puts an empty draft in one folder, and has the lock if its draft is alone there. The draft later
 * becomes the file. So a writer whose draft was taken for abandoned can't save over a newer value: its rename fails.
 */
function lock(draft: string): boolean {
	const folder = dirname(draft);
	try {
		fs.mkdirSync(folder, { recursive: true });
		fs.writeFileSync(draft, "");
		const others = fs.readdirSync(folder).filter((name) => join(folder, name) !== draft);
		for (const name of others) {
			const age = Date.now() - fs.statSync(join(folder, name)).mtimeMs;
			if (Math.abs(age) > ABANDONED_MS || hasEnded(Number.parseInt(name, 10))) fs.rmSync(join(folder, name));
		}
		return others.length === 0;
	} catch (error) {
		return retryOrThrow(error);
	}
}

function commit(draft: string, file: string, text: string): boolean {
	try {
		const existing = fs.statSync(file, { throwIfNoEntry: false });
		if (existing) fs.chmodSync(draft, existing.mode);
		// "r+" doesn't bring back a draft that another writer has removed.
		fs.writeFileSync(draft, text, { flag: "r+", flush: true });
		fs.renameSync(draft, file);
		return true;
	} catch (error) {
		return retryOrThrow(error);
	}
}

function unlock(draft: string): void {
	try {
		fs.rmSync(draft, { force: true });
		fs.rmdirSync(dirname(draft));
	} catch {
		// Another writer's draft is in the folder, and that writer removes it.
	}
}

/** Another writer has just removed a draft or the folder. Or, on Windows, a reader has the file open. */
function retryOrThrow(error: unknown): false {
	const passing = process.platform === "win32" ? ["ENOENT", "EPERM", "EBUSY"] : ["ENOENT"];
	if (passing.includes(codeOf(error) ?? "")) return false;
	throw error;
}

function hasEnded(pid: number): boolean {
	try {
		if (pid !== process.pid) process.kill(pid, 0);
		return false;
	} catch (error) {
		return codeOf(error) === "ESRCH";
	}
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const serialize = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Node quotes the text, which may hold a secret, and names no line for an unexpected token. This names the line. */
function parse(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		const lines = text.trimEnd().split("\n");
		let [good, bad] = [0, lines.length];
		while (bad - good > 1) {
			const middle = (good + bad) >> 1;
			if (canBeginJson(`${lines.slice(0, middle).join("\n")}\n`)) good = middle;
			else bad = middle;
		}
		throw new Error(`line ${bad} is not valid JSON`);
	}
}

function canBeginJson(text: string): boolean {
	try {
		JSON.parse(text);
		return true;
	} catch (error) {
		return new RegExp(`^Unexpected end|at position ${text.length}\\b`).test((error as Error).message);
	}
}

/** Throws an error that names the first key that doesn't fit, such as `"retry.count" must be number`. */
export function assertFits<Schema extends TSchema>(schema: Schema, value: unknown): asserts value is Static<Schema> {
	if (Value.Check(schema, value)) return;
	const errors = [...Value.Errors(schema, value)];
	const { instancePath = "", keyword, message } = errors[0] ?? {};
	const key = instancePath ? JSON.stringify(Value.Pointer.Indices(instancePath).join(".")) : "the value";
	const allowed = errors
		.filter((error) => error.instancePath === instancePath)
		.flatMap(({ keyword, params }) =>
			keyword === "enum" ? params.allowedValues : keyword === "const" ? [params.allowedValue] : [],
		);
	if (keyword === "boolean") throw new Error(`${key} is not allowed`);
	if (keyword === "enum" || keyword === "const") {
		throw new Error(`${key} must be ${allowed.map((one) => JSON.stringify(one)).join(" or ")}`);
	}
	throw new Error(`${key} ${message}`);
}

/** The error for a file that is damaged, or that can't be saved. */
export function fileError(action: "read" | "save", path: string, cause: unknown): Error {
	const remedy = action === "read" ? " Fix or delete it." : "";
	return new Error(`Could not ${action} ${path}: ${(cause as Error).message}.${remedy}`, { cause });
}
