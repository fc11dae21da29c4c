import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const LIST_MODULES = `
import { Session } from "node:inspector";
const loaded = [];
const session = new Session();
session.connect();
session.on("Debugger.scriptParsed", ({ params: { url, isModule } }) => {
	if (url.includes("/node_modules/")) loaded.push((isModule ? "module " : "commonjs ") + url);
});
session.post("Debugger.enable");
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
