/** Hands the explorer's steps back as vitest files. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { holdsFor, printValue, type Step } from "@pi-testkit/explore";
import { CheckError, messageOf } from "../system/error.ts";
import { relativePath } from "../system/paths.ts";
import type { Staged } from "../targets/staged.ts";
import type { Result } from "./schema.ts";
import { printable } from "./text.ts";

const MAX_TITLE = 160;
const STEP_MAKERS = ["cutOff", "modelError", "say", "together", "toolCall"];

/** The option that loads the package from where its author keeps it. */
export function loadingOf({ origin, manifest }: Staged, extensions: readonly string[], folder: string): string {
	if (!origin) return `packages: [${printValue(`node_modules/${manifest?.data.name}`)}]`;
	const pathTo = (file: string): string =>
		`join(import.meta.dirname, ${printValue(relativePath(folder, join(origin, file)) || ".")})`;
	return manifest ? `packages: [${pathTo(".")}]` : `extensions: [${extensions.map(pathTo).join(", ")}]`;
}

interface Test {
	readonly title: string;
	readonly comments: readonly string[];
	readonly loading: string;
	readonly conditions: object;
	readonly code: readonly string[];
	/** The function of `pi-testkit/explore` that does the steps, and the name for what it gives. */
	readonly call: readonly [result: string, name: string];
	readonly assertions: readonly string[];
}

export function printTest({ title, comments, loading, conditions, code, call, assertions }: Test): string {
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
	return [
		...(loading.includes("import.meta") ? ['import { join } from "node:path";'] : []),
		...(makers.length > 0 ? [`import { ${makers.join(", ")} } from "pi-testkit";`] : []),
		`import { type ReproduceOptions, ${call[1]} } from "pi-testkit/explore";`,
		'import { expect, test } from "vitest";',
		"",
		...comments.map((text) => `// ${printable(text).replace(/[\u2028\u2029]/g, " ")}`),
		`test(${printValue(title.slice(0, MAX_TITLE).toWellFormed())}, { timeout: 60_000 }, async () => {`,
		"\tconst options = {",
		...options.map((option) => `\t\t${option},`),
		"\t} satisfies ReproduceOptions;",
		"",
		`\tconst ${call[0]} = await ${call[1]}(options${steps ? `, ${steps}` : ""});`,
		"",
		...assertions.map((line) => `\t${line}`),
		"});",
		"",
	].join("\n");
}

/** Returns the file's path. One that is there already is left as it is, since its author may have changed it. */
export function writeTest(folder: string, name: string, text: string): string {
	const path = join(folder, `${name}.test.ts`);
	try {
		mkdirSync(folder, { recursive: true });
		writeFileSync(path, text, { flag: "wx" });
	} catch (cause) {
		if ((cause as NodeJS.ErrnoException).code === "EEXIST" && existsSync(path)) return path;
		const problem = `Could not write a test to ${folder} (${messageOf(cause)}).`;
		throw new CheckError(`${problem} Give --write-tests a folder.`, { cause });
	}
	return path;
}

/** Returns the files' paths. */
export function writeTests(folder: string, staged: Staged, result: Result): string[] {
	const loading = loadingOf(staged, result.resources.extensions, resolve(folder));
	return result.findings
		.filter(({ severity, steps }) => steps && severity !== "note")
		.map(({ rule, message, fix, file, line, code = [], conditions = {}, steps }) => {
			const hash = createHash("sha256").update(JSON.stringify([loading, file, line, code, conditions]));
			const text = printTest({
				...{ title: holdsFor(rule, steps as Step[]), comments: [message, `Fix: ${fix}`], loading, conditions, code },
				call: ["findings", "reproduce"],
				assertions: [`expect(findings.filter(({ rule }) => rule === ${printValue(rule)})).toEqual([]);`],
			});
			return writeTest(folder, `${rule}-${hash.digest("hex").slice(0, 6)}`, text);
		});
}
