import { text } from "node:stream/consumers";
import type { FakePi, FakePiOptions } from "pi-testkit";
import autoFormat from "../src/index.ts";

export const INSTALLED = {
	"node_modules/prettier/package.json": "{}",
	"node_modules/@biomejs/biome/package.json": "{}",
};

/** What the process that runs Prettier prints when it has formatted a file. */
export const formatted = (text: string) => ({ stdout: JSON.stringify({ kind: "formatted", text }) });

/** A project in memory that uses Prettier. Its formatters are scripted: they put a file in capitals. */
export const scripted = {
	extensions: [autoFormat],
	files: { ...INSTALLED, ".prettierrc": "{}" },
	setup({ processes }) {
		processes.on(/prettier-worker/, async (_call, { stdin }) => formatted((await text(stdin)).toUpperCase()));
		processes.on(/--reporter=json/, { code: 1, stdout: '{ "summary": { "unchanged": 1 }, "diagnostics": [] }' });
		processes.on(/--stdin-file-path/, async (_call, { stdin }) => ({ stdout: (await text(stdin)).toUpperCase() }));
	},
} satisfies FakePiOptions;

export const write = (pi: FakePi, path = "a.ts", content = "text") => pi.callTool("write", { path, content });
