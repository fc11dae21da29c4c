// Run from a project that lies in the real ~/.pi/agent/extensions.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createFakePi } from "pi-testkit";

const pi = await createFakePi({ extensions: ["./index.ts"] });
assert.deepEqual(
	pi.resources.commands.map(({ name }) => name),
	["mine"],
);
assert(!existsSync("../../auth.json"));
await pi.dispose();
