import { text } from "node:stream/consumers";
import type { FakePi, FakePiOptions, PiFs } from "pi-testkit";
import autoFormat from "../src/index.ts";

export const INSTALLED = {
	"node_modules/prettier/package.json": "{}",
	"node_modules/@biomejs/biome/package.json": "{}",
};

/** What the process that runs Prettier prints when it has formatted a file. */
export const formatted = (text: string) => ({ stdout: JSON.stringify({ kind: "formatted", text }) });

export const PI_TRUST = "~/.pi/agent/trust.json";

/** Saves the decision that the user trusts the project, as Pi's /trust does. */
export const trust = (fs: PiFs) => fs.write(PI_TRUST, JSON.stringify({ [fs.cwd]: true }));

/** A trusted project in memory that uses Prettier. Its formatters are scripted: they put a file in capitals. */
export const scripted = {
	extensions: [autoFormat],
	files: { ...INSTALLED, ".prettierrc": "{}" },
	setup({ fs, processes }) {
		trust(fs);
		processes.on("taskkill", {});
		processes.on(/prettier-worker/, async (_call, { stdin }) => formatted((await text(stdin)).toUpperCase()));
		processes.on(/--reporter=json/, { code: 1, stdout: '{ "summary": { "unchanged": 1 }, "diagnostics": [] }' });
		processes.on(/--stdin-file-path/, async (_call, { stdin }) => ({ stdout: (await text(stdin)).toUpperCase() }));
	},
} satisfies FakePiOptions;

export const write = (pi: FakePi, path = "a.ts", content = "text") => pi.callTool("write", { path, content });

export const edit = (pi: FakePi, oldText: string, newText: string, path = "a.ts") =>
	pi.callTool("edit", { path, edits: [{ oldText, newText }] });
