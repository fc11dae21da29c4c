import type { ResolvedImport } from "../../inspect/graph.ts";
import { firstOfEach } from "../../system/lists.ts";
import { importsOf } from "../core/imports.ts";
import { defineRule, type Subject } from "../core/rule.ts";

interface Missing {
	readonly specifier: string;
	/** The line of the import that takes it from Pi. */
	readonly statement: number;
	readonly name: string;
	readonly file: string;
	readonly line: number;
}

/** Follows a name through the package's own re-exports, to a module of Pi's that lacks it. */
function trace(
	subject: Subject,
	from: ResolvedImport,
	wanted: Omit<Missing, "specifier" | "statement">,
	trail: string[],
): Missing | undefined {
	const { outcome, specifier, target } = from;
	const { name } = wanted;
	if (outcome === "host") {
		const exists = name === "default" || subject.host.modules.get(specifier)?.has(name);
		return exists ? undefined : { ...wanted, specifier, statement: from.line };
	}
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

function describeFix({ host }: Subject, names: readonly string[]): string {
	const byHome = Map.groupBy(names, (name) => [...host.modules].find(([, exported]) => exported.has(name))?.[0]);
	return Array.from(byHome, ([home, some]) =>
		home
			? `Import ${some.join(", ")} from ${home}.`
			: `See Pi's CHANGELOG.md for what replaces ${byHome.size > 1 || some.length === 1 ? some.join(", ") : "them"}, or test that it exists before you use it.`,
	).join(" ");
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
		const distinct = firstOfEach(missing, ({ specifier, name }) => `${specifier} ${name}`);
		return [
			...Map.groupBy(distinct, ({ file, statement, specifier }) => `${file}:${statement} ${specifier}`).values(),
		].map((group) => {
			const { specifier, file, line } = group[0] as Missing;
			const names = group.map(({ name }) => name);
			const mentions = uses.filter((use) => names.includes(use.name));
			const effect = names.length > 1 ? "them" : "it";
			return {
				message: `On Pi ${host.version}, ${specifier} has no export ${names.join(", ")}. The import gives undefined, and the code fails where it uses ${effect}.`,
				fix: describeFix(subject, names),
				file,
				line,
				explains: (seen) =>
					seen.evidence?.failure === "undefined-value" &&
					(names.some((name) => seen.message.includes(`.${name}`)) ||
						mentions.some((use) => use.file === seen.file && use.usedAt.includes(seen.line ?? 0))),
			};
		});
	},
});
