import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { skill } from "@pi-testkit/fs";
import { onTestFinished } from "vitest";
import { say } from "../../src/index.ts";

export const STORAGES = ["memory", "disk"] as const;

export const namesOf = (resources: readonly { name?: string }[]) => resources.map(({ name }) => name).sort();

export const aSkill = (name: string, more = {}) => skill({ name, description: `About ${name}`, ...more });

/** The source of an extension that registers one command. */
export const commandSource = (name: string) =>
	`export default (pi) => pi.registerCommand(${JSON.stringify(name)}, { handler: async () => {} });`;

/** What the model is sent when a person types `text`. */
export async function sentFor(pi, text: string) {
	const { requests } = await pi.prompt(text, [say("Done.")]);
	return { text: requests[0].messages.at(-1).content[0].text, systemPrompt: requests[0].systemPrompt };
}

export function realFolder(files: Record<string, string>) {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "real folder-")));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), text);
	}
	return folder;
}
