import type { FakePi } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import { CONFIG, excluding, saved, withConfig } from "./fixtures.ts";

const TITLE = "Skills in the system prompt";

async function openList({ terminal }: FakePi) {
	await terminal.type("/skills-injection");
	await terminal.press("enter");
	await terminal.waitFor(TITLE);
}

const rows = ({ terminal }: FakePi) =>
	[...terminal.text().matchAll(/(\S+) +(enabled|disabled) *$/gm)].map(([, name, value]) => `${name} ${value}`);

test("lists the injectable skills alphabetically, and Escape closes it", async ({ createPi }) => {
	const pi = await createPi({ ...withConfig(excluding("pdf")), terminal: true });

	await openList(pi);
	expect(rows(pi)).toEqual(["docker enabled", "pdf disabled", "sql enabled"]);

	await pi.terminal.press("escape");
	expect(pi.terminal.text()).not.toContain(TITLE);
});

test("Enter and Space each switch a skill and save at once", async ({ createPi }) => {
	const pi = await createPi({ ...withConfig(excluding("pdf")), terminal: true });
	await openList(pi);

	await pi.terminal.press("enter");
	await pi.settle();
	expect(saved(pi).excluded).toEqual(["docker", "pdf"]);

	await pi.terminal.press("down", "space");
	await pi.settle();
	expect(saved(pi).excluded).toEqual(["docker"]);
});

test.for(["enter", "space"])("typing filters, and then %s switches the match", async (key, { createPi }) => {
	const pi = await createPi({ ...withConfig(), terminal: true });
	await openList(pi);

	await pi.terminal.type("sq");
	expect(rows(pi)).toEqual(["sql enabled"]);

	await pi.terminal.press(key);
	await pi.settle();
	expect(saved(pi).excluded).toEqual(["sql"]);
});

test("a switch that can't be saved is undone", async ({ createPi }) => {
	const pi = await createPi({ ...withConfig(), terminal: true });
	await openList(pi);
	pi.fs.write(CONFIG, "{");

	await pi.terminal.press("enter");
	await pi.settle();

	expect(rows(pi)).toContain("docker enabled");
	expect(pi).toHaveNotified("Fix or delete it.");
	expect(pi.fs.read(CONFIG)).toBe("{");
});

test("a skill's text can't redraw the screen or overflow a narrow one", async ({ createPi }) => {
	const description = String.raw`"\e[2JWipes\nthe screen ${"語".repeat(300)}"`;
	const files = { ".pi/skills/odd/SKILL.md": `---\nname: odd\ndescription: ${description}\n---\n` };
	const pi = await createPi({ ...withConfig(), files, terminal: { columns: 40, rows: 30 } });

	await openList(pi);

	expect(rows(pi)).toEqual(["odd enabled"]);
	expect(pi.terminal.text()).toContain("Wipes the screen");
});
