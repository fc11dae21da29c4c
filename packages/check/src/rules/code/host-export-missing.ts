import type { ResolvedImport } from "../../inspect/graph.ts";
import { firstOfEach } from "../../system/lists.ts";
import { importsOf } from "../core/imports.ts";
import { defineRule, type Subject } from "../core/rule.ts";

interface Missing {
	readonly specifier: string;
	readonly name: string;
	readonly file: string;
	readonly line: number;
}

/** Follows a name through the package's own re-exports, to a module of Pi's that lacks it. */
function trace(
	subject: Subject,
	from: ResolvedImport,
	wanted: Omit<Missing, "specifier">,
	trail: string[],
): Missing | undefined {
	const { outcome, specifier, target } = from;
	const { name } = wanted;
	if (outcome === "host")
		return name === "default" || subject.host.modules.get(specifier)?.has(name) ? undefined : { ...wanted, specifier };
	const module = subject.modules.find(({ file }) => file === target);
	if (!module || trail.includes(module.file)) return undefined;
	const onward = (next: ResolvedImport, inner: string): Missing | undefined =>
		trace(subject, next, { name: inner, file: module.file, line: next.line }, [...trail, module.file]);

	const named = module.imports.find(({ passesOn }) => Object.hasOwn(passesOn, name));
	if (named) return onward(named, named.passesOn[name] as string);
	if (module.ownExports.includes(name)) return undefined;
	const throughStars = module.imports.filter(({ passesOn }) => "*" in passesOn).map((next) => onward(next, name));
	return throughStars.every(Boolean) ? throughStars[0] : undefined;
}

/**
 * The code takes an export that this Pi doesn't have. The import gives `undefined`, so the failure comes later, where
 * the name is used.
 * Fix: use its replacement from Pi's changelog, or test that it exists first.
 */
export const hostExportMissing = defineRule({
	id: "host-export-missing",
	severity: "error",
	check(subject) {
		const { host } = subject;
		const missing = importsOf(subject).flatMap((use) =>
			use.needs.flatMap((need) => trace(subject, use, { ...need, file: use.file }, []) ?? []),
		);
		const uses = importsOf(subject).flatMap(({ file, needs }) => needs.map((need) => ({ ...need, file })));
		return firstOfEach(missing, ({ specifier, name }) => `${specifier} ${name}`).map(
			({ specifier, name, file, line }) => {
				const [elsewhere] = [...host.modules].find(([, names]) => names.has(name)) ?? [];
				const mentions = uses.filter((use) => use.name === name);
				return {
					message: `On Pi ${host.version}, ${specifier} has no export ${name}. The import gives undefined, and the code fails where it uses it.`,
					fix: elsewhere
						? `Import ${name} from ${elsewhere}.`
						: `See Pi's CHANGELOG.md for what replaces ${name}, or test that it exists before you use it.`,
					file,
					line,
					explains: (seen) =>
						seen.failure?.kind === "undefined-value" &&
						(seen.message.includes(`.${name}`) ||
							mentions.some((use) => use.file === seen.file && use.usedAt.includes(seen.line ?? 0))),
				};
			},
		);
	},
});
