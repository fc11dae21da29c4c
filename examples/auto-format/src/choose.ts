import { existsSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { CONFIG_DIR_NAME } from "@earendil-works/pi-coding-agent";
import { createStore } from "@pi-testkit/sdk";
import { type Static, Type } from "typebox";
import { BIOME_FILES, biome } from "./biome.ts";
import type { Formatter } from "./formatter.ts";
import type { Target } from "./paths.ts";
import { prettier } from "./prettier.ts";

export interface Choice {
	formatter: Formatter;
	/** The folder that configures or lists the formatter. */
	cwd: string;
}

const Override = Type.Object({
	formatters: Type.Record(Type.String({ pattern: "^(\\*|\\.[^.*/]+)$" }), Type.Enum(["prettier", "biome", "none"]), {
		additionalProperties: false,
	}),
});
const Manifest = Type.Record(Type.String(), Type.Unknown());

/** The formatters to try on the file, the best first, or "none" where the project's override says so. */
export function chooseFormatters(target: Target): Choice[] | "none" {
	const override = readOverride(target);
	if (override === "none") return override;
	const used = usedFormatters(target);
	if (override) {
		const formatter = { prettier, biome }[override];
		return [used.find((choice) => choice.formatter === formatter) ?? { formatter, cwd: target.root }];
	}
	// A project that has both usually keeps Prettier for the languages that Biome came to late, such as Markdown.
	if (BIOME_FILES.test(target.file)) return used;
	return used.toSorted((a, b) => Number(b.formatter === prettier) - Number(a.formatter === prettier));
}

/**
 * Those with a config, the nearest first, then those that a package.json lists. Being installed is not enough: npm
 * also puts the dependencies of dependencies in node_modules.
 */
function usedFormatters({ folders }: Target): Choice[] {
	const all = folders.flatMap((cwd) => [biome, prettier].map((formatter) => ({ formatter, cwd })));
	const used = [...all.filter(isConfigured), ...all.filter(isListed)];
	return used.filter((choice, index) => index === used.findIndex(({ formatter }) => formatter === choice.formatter));
}

function isConfigured({ formatter, cwd }: Choice): boolean {
	return readdirSync(cwd).some((name) => formatter.configFile.test(name)) || formatter.package in manifestIn(cwd);
}

function isListed({ formatter, cwd }: Choice): boolean {
	const { dependencies, devDependencies } = manifestIn(cwd);
	return formatter.package in Object.assign({}, dependencies, devDependencies);
}

function readOverride({ file, folders }: Target): "prettier" | "biome" | "none" | undefined {
	const path = folders.map((folder) => join(folder, CONFIG_DIR_NAME, "auto-format.json")).find(existsSync);
	if (!path) return undefined;
	const { formatters } = createStore({ path, schema: Override, initial: { formatters: {} } }).read();
	return formatters[extname(file)] ?? formatters["*"];
}

function manifestIn(folder: string): Static<typeof Manifest> {
	return createStore({ path: join(folder, "package.json"), schema: Manifest, initial: {} }).read();
}
