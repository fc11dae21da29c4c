import { join } from "node:path";
import type { JSONPath } from "jsonc-parser";
import { limitJsonDepth } from "../system/depth.ts";
import { CheckError, messageOf } from "../system/error.ts";
import { findSyntaxError, lineInJson, looksLikeUtf16, readText } from "../system/text.ts";

export type Ranges = Record<string, string>;

/** The fields of package.json that the checker reads. Those typed `unknown` are judged by a rule. */
export interface PackageJson {
	name?: string;
	version?: string;
	private?: boolean;
	type?: string;
	keywords?: unknown;
	pi?: unknown;
	"pi-testkit"?: unknown;
	publishConfig?: unknown;
	devEngines?: unknown;
	allowScripts?: unknown;
	files?: string[];
	bin?: string | Ranges;
	scripts?: Ranges;
	dependencies?: Ranges;
	optionalDependencies?: Ranges;
	devDependencies?: Ranges;
	peerDependencies?: Ranges;
	peerDependenciesMeta?: Record<string, { optional?: boolean } | undefined>;
	bundleDependencies?: string[] | boolean;
	bundledDependencies?: string[] | boolean;
	workspaces?: string[] | ({ packages?: string[] } & Catalogs);
}

export interface Catalogs {
	catalog?: Ranges;
	catalogs?: Record<string, Ranges>;
}

export interface Manifest {
	readonly data: PackageJson;
	/** Where the author wrote a field, or else the nearest field around it. */
	locate(...path: JSONPath): { file: string; line?: number };
}

export const RANGE_FIELDS = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"] as const;

export function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isStringList(value: unknown): value is string[] {
	return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function describeWrongShape(data: unknown): string | undefined {
	if (!isRecord(data)) return "it must hold an object";
	const notText = ["name", "version"].find((field) => typeof (data[field] ?? "") !== "string");
	if (notText) return `"${notText}" must be a string`;
	if (!isStringList(data.files ?? [])) return '"files" must be an array of strings';
	const notMap = [...RANGE_FIELDS, "scripts"].find((field) => {
		const value = data[field] ?? {};
		return typeof value !== "object" || !isStringList(Object.values(value));
	});
	return notMap && `"${notMap}" must be an object of strings`;
}

function describeSyntaxError(text: string, cause: unknown): string {
	if (looksLikeUtf16(text)) return "it is not saved as UTF-8";
	const error = cause instanceof SyntaxError ? findSyntaxError(text) : undefined;
	return error ? `invalid JSON on line ${error.line} (${error.reason})` : messageOf(cause);
}

/** @param label What to call the file in an error. */
export function readManifest(folder: string, label: string = join(folder, "package.json")): Manifest {
	const broken = (reason: string): CheckError =>
		new CheckError(`${label} is broken: ${reason}. Correct it and check again.`);
	let text = "";
	let data: PackageJson;
	try {
		text = readText(join(folder, "package.json"));
		limitJsonDepth(text, label);
		data = JSON.parse(text);
	} catch (cause) {
		if (cause instanceof CheckError) throw cause;
		throw broken(describeSyntaxError(text, cause));
	}
	const wrongShape = describeWrongShape(data);
	if (wrongShape) throw broken(wrongShape);

	function locate(...path: JSONPath): ReturnType<Manifest["locate"]> {
		if (path.length === 0) return { file: "package.json" };
		const line = lineInJson(text, path);
		return line ? { file: "package.json", line } : locate(...path.slice(0, -1));
	}
	return { data, locate };
}

/** What npm installs with the package. */
export function runtimeDependencies({ dependencies, optionalDependencies }: PackageJson): Ranges {
	return { ...dependencies, ...optionalDependencies };
}

export function bundledNames(data: PackageJson): string[] {
	const listed = data.bundleDependencies ?? data.bundledDependencies;
	if (listed === true) return Object.keys(data.dependencies ?? {});
	return isStringList(listed) ? listed : [];
}

/** The scripts that npm runs when it installs a package from a registry. */
export const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall"];
/** npm runs these too in a clone, and not for a package from a registry. */
export const CHECKOUT_SCRIPTS = ["prepublish", "preprepare", "prepare", "postprepare"];
export const CLONE_SCRIPTS = [...INSTALL_SCRIPTS, ...CHECKOUT_SCRIPTS];

/** For a package that gets its version only as it is released. Pi takes one with none for not installed. */
export const NO_VERSION = "0.0.0";
