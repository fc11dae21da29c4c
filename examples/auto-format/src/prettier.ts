import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Formatter } from "./formatter.ts";

const WORKER = fileURLToPath(new URL("prettier-worker.mjs", import.meta.url));

export const prettier: Formatter = {
	name: "Prettier",
	package: "prettier",
	configFile: /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+)$/,
	async format(job) {
		const ignoreFiles = job.folders
			.flatMap((folder) => [join(folder, ".gitignore"), join(folder, ".prettierignore")])
			.filter((path) => existsSync(path));
		const { code, stdout, stderr } = await job.node([WORKER, job.installed, job.file, ...ignoreFiles], job.text);
		// The last line only: the project's config and plugins can print too.
		const answer = stdout.slice(stdout.lastIndexOf("\n") + 1);
		if (code !== 0) throw new Error(answer || stderr || `exit code ${code}`);
		return JSON.parse(answer);
	},
	async keeps(job) {
		const outcome = await prettier.format(job);
		return outcome.kind === "formatted" && outcome.text === job.text;
	},
};
