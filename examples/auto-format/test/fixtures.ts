import type { FakePi, FakePiOptions } from "pi-testkit";
import autoFormat from "../src/index.ts";

export const INSTALLED = {
	"node_modules/prettier/package.json": JSON.stringify({ bin: "prettier.cjs" }),
	"node_modules/@biomejs/biome/package.json": JSON.stringify({ bin: { biome: "biome.cjs" } }),
};

/** A project in memory that uses Prettier. Its formatters are scripted: they put a file in capitals. */
export const scripted = {
	extensions: [autoFormat],
	files: { ...INSTALLED, ".prettierrc": "{}" },
	setup({ processes, fs }) {
		processes.on("node", ({ args }) => {
			const file = args.at(-1) as string;
			fs.write(file, fs.read(file).toUpperCase());
		});
	},
} satisfies FakePiOptions;

export const write = (pi: FakePi, path = "a.ts", content = "text") => pi.callTool("write", { path, content });
