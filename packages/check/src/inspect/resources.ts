import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ResourceDiagnostic, ResourceLoader } from "@earendil-works/pi-coding-agent";
import type { Host } from "@pi-testkit/harness/host";
import type { YAMLError } from "yaml";
import { limitJsonDepth } from "../system/depth.ts";
import { messageOf } from "../system/error.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { lineAt, lineInJson, readText } from "../system/text.ts";
import { isRecord } from "../targets/manifest.ts";

/** A skill, prompt template or theme, and what Pi's loader made of it. */
export interface Resource {
	readonly file: string;
	/** Undefined when Pi dropped it. */
	readonly name: string | undefined;
	/** What Pi said of it. */
	readonly complaints: readonly string[];
	/** The file that had its name first. */
	readonly lostTo?: { readonly file: string; readonly name: string };
}

/** A skill or a prompt template. */
export interface MarkdownResource extends Resource {
	readonly frontmatter: Record<string, unknown>;
	/** Why the frontmatter can't be parsed. */
	readonly syntaxError?: { readonly reason: string; readonly line: number };
}

export interface ThemeResource extends Resource {
	/** Pi's complaint, on one line. */
	readonly reason: string;
	readonly line: number | undefined;
}

export interface Resources {
	readonly skills: readonly MarkdownResource[];
	readonly prompts: readonly MarkdownResource[];
	readonly themes: readonly ThemeResource[];
	/** The paths in the package that Pi was sent to, and found nothing at. */
	readonly absent: readonly string[];
	/** How many characters the skills add to the system prompt. */
	readonly skillCharacters: number;
}

type Loaded = { name?: string; path?: string };

function describe(root: string, loaded: Loaded[], diagnostics: ResourceDiagnostic[], found: string[] = []): Resource[] {
	const paths = new Set([...found, ...[...loaded, ...diagnostics].flatMap(({ path }) => path ?? [])]);
	return [...paths]
		.filter((path) => isWithin(root, path) && existsSync(path))
		.map((path) => {
			const own = diagnostics.filter((diagnostic) => diagnostic.path === path);
			const collision = own.find((diagnostic) => diagnostic.collision)?.collision;
			return {
				file: relativePath(root, path),
				name: loaded.find((one) => one.path === path)?.name,
				complaints: own.filter((diagnostic) => !diagnostic.collision).map(({ message }) => message),
				lostTo: collision && { file: relativePath(root, collision.winnerPath), name: collision.name },
			};
		});
}

function readFrontmatter({ pi }: Host, path: string): Pick<MarkdownResource, "frontmatter" | "syntaxError"> {
	try {
		const { frontmatter } = pi.parseFrontmatter(readText(path));
		return { frontmatter: isRecord(frontmatter) ? frontmatter : {} };
	} catch (error) {
		// The parser counts from the line after the opening `---`, and ends its message with that place and a quotation.
		const line = ((error as YAMLError).linePos?.[0].line ?? 0) + 1;
		return { frontmatter: {}, syntaxError: { reason: messageOf(error).replace(/ at line \d.*/s, ""), line } };
	}
}

/** Pi gives only a text. It names the file, may list fifty colours, and starts with a JSON pointer or ends with a value. */
function readThemeComplaint({ file, complaints }: Resource, root: string): Pick<ThemeResource, "reason" | "line"> {
	if (complaints.length === 0) return { reason: "", line: undefined };
	const reason = complaints
		.join(" ")
		.replace(`Invalid theme "${join(root, file)}":`, "")
		.replace(/\n\nPlease add[\s\S]*?(?=\n\n|$)|Other errors:\n\s*- /g, " ")
		.replace(/:\n\s*- /g, ": ")
		.replace(/\n\s*- /g, ", ")
		.replace(/\s+/g, " ")
		.trim();
	const text = readText(join(root, file));
	const pointer = /^\/([\w/]+):/.exec(reason)?.[1];
	const offset = text.indexOf(`: "${reason.split(": ").at(-1)}"`);
	return {
		reason,
		line: !pointer && offset >= 0 ? lineAt(text, offset) : lineInJson(text, (pointer ?? "colors").split("/")),
	};
}

/** @param skillFiles Those that Pi came across, since it drops some without a word. */
export function describeResources(
	host: Host,
	loader: ResourceLoader,
	root: string,
	skillFiles: string[] = [],
): Resources {
	const [skills, prompts, themes] = [loader.getSkills(), loader.getPrompts(), loader.getThemes()];
	const byFile = ({ name, filePath }: { name: string; filePath: string }): Loaded => ({ name, path: filePath });
	const bySource = themes.themes.map(({ name, sourcePath }) => ({ name, path: sourcePath }));
	// An extension may have added themes since the package's folders were surveyed.
	for (const { path } of themes.diagnostics) {
		if (path?.endsWith(".json") && existsSync(path)) limitJsonDepth(readText(path), relativePath(root, path));
	}
	const withFrontmatter = (one: Resource): MarkdownResource => ({
		...one,
		...readFrontmatter(host, `${root}/${one.file}`),
	});
	return {
		skills: describe(root, skills.skills.map(byFile), skills.diagnostics, skillFiles).map((skill) => ({
			...skill,
			...readFrontmatter(host, `${root}/${skill.file}`),
		})),
		prompts: describe(root, prompts.prompts.map(byFile), prompts.diagnostics).map(withFrontmatter),
		themes: describe(root, bySource, themes.diagnostics).map((theme) => ({
			...theme,
			...readThemeComplaint(theme, root),
		})),
		absent: [skills, prompts, themes]
			.flatMap(({ diagnostics }) => diagnostics.flatMap(({ path }) => path ?? []))
			.filter((path) => isWithin(root, path) && !existsSync(path))
			.map((path) => relativePath(root, path)),
		skillCharacters: host.pi.formatSkillsForPrompt(skills.skills).length,
	};
}
