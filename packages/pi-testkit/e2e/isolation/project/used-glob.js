// Node's glob keeps the `node:fs` functions from its first use, which here is before the kit patches them.
import assert from "node:assert/strict";
import { globSync } from "node:fs";

globSync("*");
const { createFakePi, piPackage, skill } = await import("pi-testkit");
const files = { "skills/a": skill({ name: "a", description: "A" }) };
const pi = await createFakePi({
	settings: { packages: ["~/kit"] },
	files: { "~/kit": piPackage({ name: "kit", pi: { skills: ["skills/*"] }, files }) },
});
assert.deepEqual(
	pi.resources.skills.map(({ name }) => name),
	["a"],
);
await pi.dispose();
