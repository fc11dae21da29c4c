import { type FakePi, type FakePiOptions, say, skill } from "pi-testkit";
import skillsInjection from "../src/index.ts";

export const CONFIG = "~/.pi/agent/skills-injection.json";

/** The extension with three skills that Pi lists, one that it doesn't, and this config file. */
export function withConfig(config?: string | Uint8Array) {
	return {
		extensions: [skillsInjection],
		files: {
			".pi/skills/sql": skill({ name: "sql", description: "Writes queries" }),
			"~/.pi/agent/skills/pdf": skill({ name: "pdf", description: "Reads PDFs", body: "Use pdftotext." }),
			"~/.pi/agent/skills/docker": skill({ name: "docker", description: "Builds images" }),
			"~/.pi/agent/skills/zap": skill({ name: "zap", description: "Deploys", "disable-model-invocation": true }),
			...(config === undefined ? {} : { [CONFIG]: config }),
		},
	} satisfies FakePiOptions;
}

export const excluding = (...excluded: string[]) => JSON.stringify({ excluded });

export const saved = (pi: FakePi) => JSON.parse(pi.fs.read(CONFIG));

/** Sends a message, and returns the skills that the model was told of. */
export async function listedSkills(pi: FakePi) {
	const { requests } = await pi.prompt("Hi", [say("Hello")]);
	return requests[0]?.systemPrompt.match(/(?<=<name>).*(?=<\/name>)/g)?.sort() ?? [];
}
