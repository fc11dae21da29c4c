/** Jest makes each ES module a `vm.SourceTextModule`. A copy is another of the same source, linked to other copies. */
import vm from "node:vm";
import { currentScope, patch, runInScope, runOutsideScope } from "@pi-testkit/fs/internal";
import { type Generations, noteExports } from "./copies.ts";
import { closeImportScope, enterImportScope, leaveImportScope } from "./import-scope.ts";
import { isExtensionModule, isProjectFile, noteImport, usesKit } from "./sources.ts";
import { transformSource } from "./transforms.ts";

interface JestModule {
	readonly file: string;
	readonly imports: Map<string, vm.Module>;
	create(options: vm.SourceTextModuleOptions): vm.Module;
	importLater(...args: unknown[]): Promise<vm.Module>;
}

/** What Node 24 has added, and Jest links with where it can. */
interface LinkedAtOnce {
	moduleRequests: { specifier: string }[];
	linkRequests(modules: vm.Module[]): void;
}

const META = "piTestkit";
/** The originals and their copies, each with what its original is made of. */
const modules = new WeakMap<vm.Module, JestModule>();

function copyOf(original: vm.Module, generations: Generations): vm.Module {
	const module = modules.get(original);
	const copies = module && (generations(module.file)?.copies as Map<vm.Module, vm.Module> | undefined);
	if (!module || !copies) return original;
	async function importCopy(...args: unknown[]): Promise<vm.Module> {
		const imported = await runOutsideScope(() => (module as JestModule).importLater(...args));
		closeImportScope();
		return evaluateCopy(imported, generations);
	}
	const copy = copies.get(original) ?? module.create({ importModuleDynamically: importCopy });
	copies.set(original, copy);
	modules.set(copy, module);
	return copy;
}

async function evaluateCopy(original: vm.Module, generations: Generations): Promise<vm.Module> {
	const copy = copyOf(original, generations);
	const link: vm.ModuleLinker = (specifier, importer) =>
		copyOf(modules.get(importer)?.imports.get(specifier) as vm.Module, generations);
	if (copy.status === "unlinked") await copy.link(link);
	await copy.evaluate();
	return copy;
}

function followImports(module: vm.Module, file: string, imports: Map<string, vm.Module>): void {
	function note(specifier: string, imported: vm.Module): vm.Module {
		noteImport(file, imported.identifier);
		imports.set(specifier, imported);
		return imported;
	}
	patch(module, "link", "jest modules", (link, [linker]) =>
		link(async (specifier, importer, extra) => {
			const imported = await linker(specifier, importer, extra);
			// The linker is asked for what the imported modules import, too.
			modules.get(importer)?.imports.set(specifier, imported);
			return importer === module ? note(specifier, imported) : imported;
		}),
	);
	if (!("linkRequests" in module)) return;
	patch(module as unknown as LinkedAtOnce, "linkRequests", "jest modules", (link, [imported], self) =>
		link(self.moduleRequests.map(({ specifier }, index) => note(specifier, imported[index] as vm.Module))),
	);
}

export function watchJestEsm(): void {
	// Node has the class only with --experimental-vm-modules.
	if (!vm.SourceTextModule) return;
	patch(vm as object, "SourceTextModule", "jest modules", (real, args) => {
		const [source, options] = args as [string, vm.SourceTextModuleOptions | undefined];
		const file = options?.identifier;
		if (!file || !usesKit() || !isProjectFile(file)) return real(...args);
		const isExtension = isExtensionModule(file);

		// A top-level await hands on to the next module before this one has left the scope, so each sets its own.
		const hooks = {
			begin: isExtension ? enterImportScope : leaveImportScope,
			end() {
				const copy = async (generations: Generations) => (await evaluateCopy(module, generations)).namespace;
				if (isExtension) noteExports(file, module.namespace, copy);
				leaveImportScope();
			},
		};
		const code = `import.meta.${META}.begin();${source.replace(/^#!/, "//")}\nimport.meta.${META}.end();`;
		const module = real(code, {
			...options,
			initializeImportMeta(meta: ImportMeta, self: vm.SourceTextModule) {
				options.initializeImportMeta?.(meta, self);
				Object.defineProperty(meta, META, { value: hooks });
			},
		}) as vm.Module;
		// Jest's own code goes on in the scope that it was in.
		patch(module, "evaluate", "jest modules", (evaluate, given) => {
			const scope = currentScope();
			return scope ? runInScope(scope, () => evaluate(...given)) : runOutsideScope(() => evaluate(...given));
		});
		const imports = new Map<string, vm.Module>();
		followImports(module, file, imports);
		if (!isExtension) return module;
		modules.set(module, {
			file,
			imports,
			create: (own) => real(transformSource(source, file), { ...options, ...own }) as vm.Module,
			importLater: options.importModuleDynamically as JestModule["importLater"],
		});
		return module;
	});
}
