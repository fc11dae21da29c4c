/**
 * A process that adds to a store's list, and prints each item once it is saved. With a number of items, it stops
 * there. With `stall`, it stops with half of its draft written, and waits to be killed.
 */
import fs from "node:fs";
import { registerHooks, syncBuiltinESMExports } from "node:module";
import { Type } from "typebox";

const [path = "", name, count] = process.argv.slice(2);

// The store takes only the file queue from Pi, which is slow to import whole.
registerHooks({
	resolve(specifier, context, next) {
		const resolved = next(specifier, context);
		if (specifier !== "@earendil-works/pi-coding-agent") return resolved;
		return { ...resolved, url: new URL("core/tools/file-mutation-queue.js", resolved.url).href };
	},
});

if (count === "stall") {
	const { writeFileSync } = fs;
	fs.writeFileSync = (file, text, options) => {
		writeFileSync(file, String(text).slice(0, String(text).length / 2), options);
		if (!text) return;
		fs.writeSync(1, "stalled\n");
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
	};
	syncBuiltinESMExports();
}

const { createStore } = await import("../src/store.ts");
const store = createStore({ path, schema: Type.Array(Type.String()), initial: [] });
for (let index = 0; index !== Number(count); index++) {
	await store.update((items) => [...items, `${name} ${index}`]);
	fs.writeSync(1, `${name} ${index}\n`);
}
