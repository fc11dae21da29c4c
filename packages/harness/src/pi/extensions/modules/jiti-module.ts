/** What Pi's loader gives a module that it is about to run. */
export interface JitiModule {
	readonly file: string;
	readonly exports: Record<string, unknown>;
	readonly module: object;
	readonly require: unknown;
	/** The specifiers of its static imports, without those that give only types. */
	readonly imports: readonly string[];
	load(specifier: string): Promise<object>;
	resolve(specifier: string): string;
}

/** Runs the module as other code than the loader's. Resolves to false, with nothing run, where it can't. */
export type Substitute = (module: JitiModule) => Promise<boolean>;
