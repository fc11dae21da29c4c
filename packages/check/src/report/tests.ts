/** Hands each finding of the explorer's back as a vitest file. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { holdsFor, printValue, type Step } from "@pi-testkit/explore";
import { CheckError, messageOf } from "../system/error.ts";
import { relativePath } from "../system/paths.ts";
import type { Staged } from "../targets/staged.ts";
import type { Finding, Result } from "./schema.ts";
import { printable } from "./text.ts";

const MAX_TITLE = 160;
const STEP_MAKERS = ["together", "toolCall"];

/** The option that loads the package from where its author keeps it. */
function loadingOf({ origin, manifest }: Staged, { resources }: Result, folder: string): string {
	if (!origin) return `packages: [${printValue(`node_modules/${manifest?.data.name}`)}]`;
	const pathTo = (file: string): string =>
		`join(import.meta.dirname, ${printValue(relativePath(folder, join(origin, file)) || ".")})`;
	return manifest ? `packages: [${pathTo(".")}]` : `extensions: [${resources.extensions.map(pathTo).join(", ")}]`;
}

function printTest(
	{ rule, message, fix, conditions = {}, code = [], steps: done = [] }: Finding,
	loading: string,
): string {
	const makers = STEP_MAKERS.filter((name) => code.some((line) => line.includes(`${name}(`)));
	const uses = (name: string): boolean => code.some((line) => line.replace("await ", "").startsWith(`${name}.`));
	const parameters = uses("world") ? `${uses("pi") ? "pi" : "_pi"}, world` : "pi";
	const steps =
		code.length > 0
			? [`async (${parameters}) => {`, ...code.map((line) => `\t\t${line}`), "\t}"].join("\n")
			: undefined;
	const options = [
		loading,
		'storage: "disk"',
		"builtins: true",
		...(Object.keys(conditions).length > 0 ? [`conditions: ${printValue(conditions)}`] : []),
	];
	const found = `findings.filter(({ rule }) => rule === ${printValue(rule)})`;
	return [
		...(loading.includes("import.meta") ? ['import { join } from "node:path";'] : []),
		...(makers.length > 0 ? [`import { ${makers.join(", ")} } from "pi-testkit";`] : []),
		'import { type ReproduceOptions, reproduce } from "pi-testkit/explore";',
		'import { expect, test } from "vitest";',
		"",
		...[message, `Fix: ${fix}`].map((text) => `// ${printable(text).replace(/[\u2028\u2029]/g, " ")}`),
		`test(${printValue(
			holdsFor(rule, done as Step[])
				.slice(0, MAX_TITLE)
				.toWellFormed(),
		)}, { timeout: 60_000 }, async () => {`,
		"\tconst options = {",
		...options.map((option) => `\t\t${option},`),
		"\t} satisfies ReproduceOptions;",
		"",
		`\tconst findings = await reproduce(options${steps ? `, ${steps}` : ""});`,
		"",
		`\texpect(${found}).toEqual([]);`,
		"});",
		"",
	].join("\n");
}

/** Returns the files' paths. A file that is there already is left as it is, since its author may have changed it. */
export function writeTests(given: string, staged: Staged, result: Result): string[] {
	const folder = resolve(given);
	const loading = loadingOf(staged, result, folder);
	return result.findings
		.filter(({ severity, steps }) => steps && severity !== "note")
		.map((finding) => {
			const { rule, file, line, code, conditions } = finding;
			const hash = createHash("sha256")
				.update(JSON.stringify([loading, file, line, code, conditions]))
				.digest("hex");
			const path = join(given, `${rule}-${hash.slice(0, 6)}.test.ts`);
			try {
				mkdirSync(folder, { recursive: true });
				writeFileSync(path, printTest(finding, loading), { flag: "wx" });
			} catch (cause) {
				if ((cause as NodeJS.ErrnoException).code === "EEXIST" && existsSync(path)) return path;
				throw new CheckError(`Could not write a test to ${given} (${messageOf(cause)}). Give --write-tests a folder.`, {
					cause,
				});
			}
			return path;
		});
}
