import { expect, test } from "vitest";
import { loadHost, loadHostModules, PI_PACKAGE, readImportMap } from "../src/internal.ts";
import { loadInternals } from "../src/pi/host/internals.ts";
import { checkPatches, PATCHED } from "../src/pi/host/patches.ts";

const host = await loadHost();

test("Pi still has all that the kit reaches for", async () => {
	expect(Object.entries(host.internals).filter(([, value]) => value === undefined)).toEqual([]);
	expect(host.internals.BUILTIN_SLASH_COMMANDS.map(({ name }) => name)).toContain("reload");
	expect(host.eventNames).toContain("tool_call");
	expect((await loadHostModules(host.installed))[PI_PACKAGE].VERSION).toBe(host.installed.version);
});

test("the import map that is read from Pi's source is the one that Pi uses", async () => {
	const { targets } = readImportMap(host.installed);
	const modules = await loadHostModules(host.installed);
	expect([...targets.keys()]).toEqual(Object.keys(modules));
	const sameTarget = (name) => [...targets.keys()].filter((other) => targets.get(other) === targets.get(name));
	const sameModule = (name) => Object.keys(modules).filter((other) => modules[other] === modules[name]);
	for (const name of targets.keys()) expect(sameTarget(name)).toEqual(sameModule(name));
});

test("a Pi that has moved something is named, with the remedy", async () => {
	await expect(loadInternals({ ...host.installed, folder: import.meta.dirname, version: "9.0.0" })).rejects.toThrow(
		/doesn't fit Pi 9\.0\.0, which has no dist\/.*\nUpdate pi-testkit\./,
	);
});

test("so is one that lacks a method which the kit patches", () => {
	const pi = { ...host.pi, AgentSession: class {} };
	expect(() => checkPatches({ ...host, pi }, PATCHED)).toThrow(/which has no AgentSession\.\w+.*\nUpdate pi-testkit/);
});
