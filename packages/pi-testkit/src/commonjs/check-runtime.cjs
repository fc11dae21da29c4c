// Refuses a runtime in which the isolation would not hold. The build makes this the first import of every file.
// It is CommonJS, which Bun and Jest run while they load a module graph. An ES module would run only once the graph
// is linked, and in Bun linking fails first, with a SyntaxError.

// Without this, Bun takes the file for an ES module.
module.exports = {};

if (process.versions.bun) {
	throw new Error(
		"pi-testkit doesn't run on Bun, where it can't keep Pi from your real files and programs.\n" +
			"Run the tests on Node 22.19 or later: `npx vitest run`, or `node --import pi-testkit/register --test`.\n" +
			'Import `test` from "vitest" or "node:test" in place of "bun:test". Run the command as `npx pi-testkit`.',
	);
}

// Jest marks the global object of its sandbox. The kit's environment loads the kit outside that.
if (Symbol.for("jest-native-promise") in globalThis) {
	throw new Error(
		"pi-testkit can't keep Pi from your real files from inside Jest's sandbox.\n" +
			'Set testEnvironment: "pi-testkit/jest-environment" in your Jest config.',
	);
}
