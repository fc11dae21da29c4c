import { globSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkPackage } from "../src/check.ts";
import { cacheFolder } from "../src/system/cache.ts";
import { createScratch } from "../src/system/cleanup.ts";
import { extension, listOf, pack, useFolders } from "./fixtures.ts";

const write = useFolders();

test("a folder's name is used again only once it is free", () => {
	const parent = write();
	const [first, second] = [createScratch(parent), createScratch(parent)];
	expect(second.root).not.toBe(first.root);
	expect(first.folder("a")).not.toBe(first.folder("a"));

	first.remove();
	const third = createScratch(parent);
	first.remove();

	expect(third.root).toBe(first.root);
	expect(readdirSync(third.root)).toEqual([]);
	for (const scratch of [second, third]) scratch.remove();
});

test("code that an earlier check compiled doesn't stand in for a changed file", async () => {
	vi.stubEnv("TMPDIR", write());
	vi.stubEnv("PI_TESTKIT_CACHE", write());
	onTestFinished(() => vi.unstubAllEnvs());
	const folder = write(pack({ "extensions/a.ts": extension("null.x;") }, { name: "pi-compiled-twice" }));
	const check = async () => listOf((await checkPackage(folder, { explore: 0 })).results[0]);
	const kept = () => globSync("**/*.mjs", { cwd: cacheFolder("jiti") });

	expect(await check()).toEqual(["error load-failed extensions/a.ts:2"]);
	expect(kept()).toHaveLength(1);
	writeFileSync(join(folder, "extensions/a.ts"), extension("", "null.y;"));
	expect(await check()).toEqual(["error load-failed extensions/a.ts:3"]);

	vi.stubEnv("TMPDIR", write());
	await check();
	expect(kept(), "what another temp folder left is dropped").toHaveLength(1);
});
