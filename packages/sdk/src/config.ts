/** Defaults, the user's file and the project's, under one schema. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_DIR_NAME, type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { type Static, type TObject, Type } from "typebox";
import { Value } from "typebox/value";
import { assertFits, createStore, fileError } from "./store.ts";

export interface ConfigOptions<Schema extends TObject> {
	/** The user's file is `<name>.json` in Pi's agent folder, and the project's is `.pi/<name>.json`. */
	name: string;
	/** Each key needs a `default`, or must be optional. */
	schema: Schema;
	/**
	 * The keys that a project may set: none, unless listed. Pi calls most projects trusted without asking, so list no
	 * key that names a program, a path or a server.
	 */
	projectKeys?: readonly (keyof Static<Schema> & string)[];
	/** The user's file under this name is read until there is one under `name`. It is never written. */
	formerName?: string;
}

/** Objects are merged, and lists replaced. `undefined` removes a key, so that its default applies again. */
export type Changes<Data> = Data extends readonly unknown[]
	? Data
	: Data extends object
		? { [Key in keyof Data]?: Changes<Data[Key]> | undefined }
		: Data;

export interface Config<Data> {
	/** The settings as the files are now. An invalid file is left out, and the user is told once. */
	read(ctx: ExtensionContext): Data;
	/** As `read`, but throws for an invalid file: for where going on without the user's settings would do harm. */
	readOrThrow(ctx: ExtensionContext): Data;
	/**
	 * Changes these keys in the user's file, and keeps all others. A function gets the user's settings as they are at
	 * that moment. Rejects, and leaves the file as it is, if that is invalid.
	 */
	save(changes: Changes<Data> | ((current: Data) => Changes<Data>)): Promise<void>;
}

type Json = Record<string, unknown>;

export function createConfig<Schema extends TObject>(options: ConfigOptions<Schema>): Config<Static<Schema>> {
	const { name, schema, projectKeys = [], formerName = name } = options;
	const userPath = (file: string): string => join(getAgentDir(), `${file}.json`);
	const userSource = (): string => [name, formerName].map(userPath).find((path) => existsSync(path)) ?? userPath(name);
	let told: string[] = [];

	function withDefaults(settings: Json): Static<Schema> {
		const value = Value.Default(schema, merge(requiredObjects(schema), structuredClone(settings)));
		assertFits(schema, value);
		return value;
	}

	function checked(action: "read" | "save", path: string, settings: Json): Json {
		try {
			withDefaults(settings);
			return settings;
		} catch (error) {
			throw fileError(action, path, error);
		}
	}

	function load(ctx: ExtensionContext, onInvalid: (error: Error) => string): Static<Schema> {
		const problems: string[] = [];
		let settings: Json = {};

		function add(path: string, mayBeSet: (key: string) => boolean): void {
			try {
				const file = Object.entries(jsonFile(path).read());
				const refused = file.filter(([key]) => !mayBeSet(key) && Object.hasOwn(schema.properties, key));
				settings = checked("read", path, merge(settings, Object.fromEntries(file.filter(([key]) => mayBeSet(key)))));
				const keys = refused.map(([key]) => `"${key}"`).join(", ");
				if (keys) problems.push(`${path} may not set ${keys}, so that is ignored. Set it in ${userPath(name)}.`);
			} catch (error) {
				problems.push(onInvalid(error as Error));
			}
		}

		add(userSource(), () => true);
		if (ctx.isProjectTrusted()) {
			add(join(ctx.cwd, CONFIG_DIR_NAME, `${name}.json`), (key) => projectKeys.some((listed) => listed === key));
		}
		for (const problem of problems.filter((one) => !told.includes(one))) {
			// The print and JSON modes drop notifications.
			if (ctx.hasUI) ctx.ui.notify(problem, "warning");
			else console.error(problem);
		}
		told = problems;
		return withDefaults(settings);
	}

	try {
		withDefaults({});
	} catch (error) {
		throw new TypeError(`Each key of the config "${name}" needs a valid default: ${(error as Error).message}.`);
	}

	return {
		read: (ctx) => load(ctx, ({ message }) => `${message} Until then, it is ignored.`),
		readOrThrow: (ctx) =>
			load(ctx, (error) => {
				throw error;
			}),
		async save(changes) {
			const path = userPath(name);
			await jsonFile(path).update((own) => {
				const source = userSource();
				const saved = checked("read", source, source === path ? own : jsonFile(source).read());
				const changed = typeof changes === "function" ? changes(withDefaults(saved)) : changes;
				return checked("save", path, merge(saved, changed));
			});
		},
	};
}

const jsonFile = (path: string) => createStore({ path, schema: Type.Unsafe<Json>(Type.Object({})), initial: {} });
const isObject = (value: unknown): value is Json =>
	typeof value === "object" && value !== null && !Array.isArray(value);

function merge(base: Json, changes: Json): Json {
	const merged = new Map(Object.entries(base));
	for (const [key, value] of Object.entries(changes)) {
		const before = merged.get(key);
		if (value === undefined) merged.delete(key);
		else merged.set(key, isObject(value) ? merge(isObject(before) ? before : {}, value) : value);
	}
	return Object.fromEntries(merged);
}

/** TypeBox fills in a nested object's defaults only if that object is there. */
function requiredObjects({ properties, required = [] }: { properties: Json; required?: readonly string[] }): Json {
	const nested = required.flatMap((key) => {
		const schema = properties[key];
		return Type.IsObject(schema) && !("default" in schema) ? [[key, requiredObjects(schema)]] : [];
	});
	return Object.fromEntries(nested);
}
