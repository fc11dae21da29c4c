import { dirname } from "node:path";
import { blocksOf } from "@pi-testkit/doc-tests/steps";
import { expect, inject, test } from "vitest";
import { follow, shell } from "../src/follow.ts";
import { createFolder } from "../src/project.ts";
import { startRegistry } from "../src/registry.ts";

test("the guide leads from an empty folder to a package that Pi installs", async () => {
	const blocks = blocksOf("docs/guide.md").map((block) => ({
		...block,
		text: block.text.replaceAll("/path/to/clone", dirname(inject("kitTarball"))),
	}));
	const publishing = blocks.findIndex(({ section }) => section.endsWith("Publish"));
	const folder = createFolder();

	await follow(folder, blocks.slice(0, publishing), { PI_CODING_AGENT_DIR: createFolder() });

	await using registry = await startRegistry();
	const env = registry.newUser();
	expect(await shell(folder, "npm config get registry", env)).toContain(registry.url);
	await follow(folder, blocks.slice(publishing), env);
});
