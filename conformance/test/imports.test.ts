import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const LIST_MODULES = `
import { registerHooks } from "node:module";
const loaded = [];
registerHooks({
	load(url, context, next) {
		const module = next(url, context);
		if (url.includes("/node_modules/")) loaded.push(module.format + " " + url);
		return module;
	},
});
const { loadHost } = await import("@pi-testkit/harness/host");
const { takesShortCuts } = await loadHost();
console.log(JSON.stringify({ takesShortCuts, modules: loaded.sort() }));`;

function importPi(PI_TESTKIT_SHORT_CUTS) {
	const options = { cwd: import.meta.dirname, env: { ...process.env, PI_TESTKIT_SHORT_CUTS }, maxBuffer: 1e8 };
	return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", LIST_MODULES], options));
}

test("the fast import of Pi loads the modules that a plain one does", () => {
	const plain = importPi("0");
	expect(plain.takesShortCuts).toBe(false);
	expect(plain.modules.length).toBeGreaterThan(500);
	expect(importPi("1")).toEqual({ ...plain, takesShortCuts: true });
});
