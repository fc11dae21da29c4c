/** A CommonJS module is a function, under Node and under Jest. Calling it again with another `module` makes a copy. */
import vm from "node:vm";
import {
	type AnyFunction,
	currentScope,
	patch,
	processWide,
	runInScope,
	runOutsideScope,
	type Scope,
	withLooseMembers,
} from "@pi-testkit/fs/internal";
import { confineFactory, type Generations, noteExports } from "./copies.ts";
import { closeImportScope, importScope } from "./import-scope.ts";
import { isEntryModule, isExtensionModule, isProjectFile, isTestCode, noteImport, usesKit } from "./sources.ts";
import { transformSource } from "./transforms.ts";

type Require = (specifier: string) => unknown;

interface Exporter {
	exports: unknown;
}

interface CommonJsModule {
	readonly file: string;
	readonly module: Exporter;
	readonly require: Require;
	/** Runs the module's code: for the test with its own `module`, and with any other as a copy. */
	run(module: Exporter, require: Require): unknown;
}

const state = processWide("commonjs-modules", () => ({
	/** By their exports. */
	modules: new WeakMap<object, CommonJsModule>(),
	/** The `require` that is under way: who called it, and where what it loads is to run. */
	caller: undefined as { file: string; scope(): Scope | undefined } | undefined,
	/** The latest copy of each file in an instance. */
	copies: new WeakMap<Scope, Map<string, CommonJsCopy>>(),
}));

interface CommonJsCopy {
	readonly generations: Generations;
	readonly require: Require;
}

/** For an `import()` in a copy. That goes to Node's loader of ES modules, which knows only the importer's file. */
export function commonJsCopyOf(file: string): CommonJsCopy | undefined {
	const scope = currentScope();
	return scope && state.copies.get(scope)?.get(file);
}

/** Calls `require` outside any scope, since it may start the runner's compiler. What it loads goes back in. */
function requireFrom({ file, require }: CommonJsModule, specifier: string, scope: () => Scope | undefined): unknown {
	const outer = state.caller;
	state.caller = { file, scope };
	try {
		return runOutsideScope(() => require(specifier));
	} finally {
		state.caller = outer;
	}
}

/** `require` with another body. It keeps its members, such as `resolve`. */
const withBody = (require: Require, body: Require): Require =>
	new Proxy(require, { apply: (_, __, [specifier]) => body(specifier) });

function copy(original: CommonJsModule, generations: Generations): unknown {
	const generation = isExtensionModule(original.file) && generations(original.file);
	if (!generation) return original.module.exports;
	const copies = generation.copies as Map<CommonJsModule, Exporter>;
	const made = copies.get(original);
	if (made) return made.exports;

	function requireCopy(specifier: string): unknown {
		const exports = requireFrom(original, specifier, importScope);
		closeImportScope();
		const imported = state.modules.get(Object(exports));
		return imported ? copy(imported, generations) : exports;
	}
	const module = Object.create(original.module, { exports: { value: {}, writable: true } });
	copies.set(original, module);
	const scope = currentScope();
	const latest = (scope && state.copies.get(scope)) ?? new Map<string, CommonJsCopy>();
	if (scope) state.copies.set(scope, latest.set(original.file, { generations, require: requireCopy }));
	original.run(module, withBody(original.require, requireCopy));
	return module.exports;
}

function evaluateForTest(original: CommonJsModule): unknown {
	const { file, module, require } = original;
	const { caller } = state;
	if (caller) noteImport(caller.file, file);
	const isExtension = isExtensionModule(file);
	const inherited = isTestCode(file) ? undefined : (caller?.scope() ?? currentScope());
	const scope = inherited ?? (isExtension ? importScope() : undefined);

	function requireInScope(specifier: string): unknown {
		const from = currentScope();
		return requireFrom(original, specifier, () => from);
	}
	const run = (): unknown => original.run(module, withBody(require, requireInScope));
	// A module that this one requires may require it in turn, before it has ended.
	if (isExtension) state.modules.set(Object(module.exports), original);
	const result = scope ? runInScope(scope, run) : run();
	if (isExtension) {
		// esbuild's exports can't be replaced.
		if (isEntryModule(file) && Object.getOwnPropertyDescriptor(Object(module.exports), "default")?.get)
			module.exports = withLooseMembers(module.exports as object);
		confineFactory(file, Object(module.exports), "default");
		confineFactory(file, module, "exports");
		state.modules.set(Object(module.exports), original);
		noteExports(file, module.exports, (generations) => copy(original, generations));
	}
	return result;
}

/** A dependency is followed only where an extension's module requires it. */
const isFollowed = (file: string): boolean => usesKit() && (isProjectFile(file) || Boolean(state.caller?.scope()));

/** Follows Node's own modules, and what a hook such as that of tsx has compiled for it. */
export function watchNodeCommonJs(): void {
	const { prototype } = process.getBuiltinModule("node:module");
	const compile: AnyFunction = Reflect.get(prototype, "_compile");
	patch(prototype, "_compile", "commonjs modules", (real, args, self) => {
		const [source, file, ...rest] = args as [string, string];
		if (!isFollowed(file)) return real(...args);
		return evaluateForTest({
			file,
			module: self,
			require: self.require.bind(self),
			run(module, require) {
				// The `require` that Node makes for a module calls this one.
				Object.defineProperty(module, "require", { value: require, writable: true, configurable: true });
				return module === self ? real(...args) : compile.call(module, transformSource(source, file), file, ...rest);
			},
		});
	});
}

export function watchJestCommonJs(): void {
	patch(vm, "compileFunction", "commonjs modules", (real, [source, parameters, options]) => {
		const run = real(source, parameters, options);
		const file = options?.filename;
		if (!file || !options.parsingContext || parameters?.[2] !== "require" || !isFollowed(file)) return run;
		return (first: Exporter, _exports: unknown, require: Require, ...rest: unknown[]) =>
			evaluateForTest({
				file,
				module: first,
				require,
				run(module, require) {
					const transformed = module === first ? source : transformSource(source, file);
					const body = transformed === source ? run : real(transformed, parameters, options);
					return body.call(module.exports, module, module.exports, require, ...rest);
				},
			});
	});
}
