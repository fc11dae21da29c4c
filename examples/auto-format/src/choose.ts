import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { CONFIG_DIR_NAME } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { Value } from "typebox/value";
import { BIOME_FILES, biome } from "./biome.ts";
import type { Formatter } from "./formatter.ts";
import type { Target } from "./paths.ts";
import { prettier } from "./prettier.ts";

export interface Choice {
	formatter: Formatter;
	/** The folder that configures or lists the formatter. */
	cwd: string;
}

const Config = Type.Object({
	formatters: Type.Record(Type.String(), Type.Enum(["prettier", "biome", "none"])),
});
const CONFIG_KEY = /^(\*|\.[^.*/]+)$/;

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
	return (
		readdirSync(cwd).some((name) => formatter.configFile.test(name)) ||
		formatter.package in readJson(join(cwd, "package.json"))
	);
}

function isListed({ formatter, cwd }: Choice): boolean {
	const { dependencies, devDependencies } = readJson(join(cwd, "package.json"));
	return formatter.package in Object.assign({}, dependencies, devDependencies);
}

function readOverride({ file, folders }: Target): "prettier" | "biome" | "none" | undefined {
	const path = folders.map((folder) => join(folder, CONFIG_DIR_NAME, "auto-format.json")).find(existsSync);
	if (!path) return undefined;
	const config = readJson(path);
	if (!Value.Check(Config, config) || !Object.keys(config.formatters).every((key) => CONFIG_KEY.test(key))) {
		throw new Error(`${path} must look like { "formatters": { ".md": "prettier", ".css": "none", "*": "biome" } }.`);
	}
	return config.formatters[extname(file)] ?? config.formatters["*"];
}

function readJson(path: string): Record<string, unknown> {
	if (!existsSync(path)) return {};
	try {
		return { ...JSON.parse(new TextDecoder().decode(readFileSync(path))) };
	} catch (error) {
		throw new Error(`Could not read ${path}: ${(error as Error).message}`, { cause: error });
	}
}
