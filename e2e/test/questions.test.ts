import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, createFolder } from "../src/project.ts";
import { runInTerminal } from "../src/terminal.ts";

const ENTER = "\r";
const CTRL_C = "\x03";
const CTRL_U = "\x15";

const create = (cwd, args, turns) => runInTerminal(cwd, `node "$CLI" new ${args}`, turns, { CLI });
const read = (...path) => readFileSync(join(...path), "utf8");

test("Enter at each question gives my-extension, from minimal", async () => {
	const cwd = createFolder();

	const { status } = await create(cwd, "", [
		["Which folder", ENTER],
		["name on npm", ENTER],
		["Which template", ENTER],
	]);

	expect(status).toBe(0);
	expect(JSON.parse(read(cwd, "my-extension/package.json")).name).toBe("my-extension");
	expect(read(cwd, "my-extension/src/index.ts")).toContain('registerCommand("risky"');
});

test("a folder that gives no name is asked for one, until it is valid", async () => {
	const cwd = createFolder();

	await create(cwd, "'my 技能' --template db-review", [
		["name on npm", `My Skill${ENTER}`],
		["Give a name such as", `${CTRL_U}@me/skill${ENTER}`],
	]);

	expect(JSON.parse(read(cwd, "my 技能/package.json")).name).toBe("@me/skill");
});

test("nothing is asked when the folder and the template are given", async () => {
	expect((await create(createFolder(), "mine --template minimal", [])).status).toBe(0);
});

test("a folder in use is refused, and cancelling creates nothing", async () => {
	const cwd = createFolder({ "full/a.txt": "mine" });

	const { status } = await create(cwd, "", [
		["Which folder", `full${ENTER}`],
		["is not empty", `2${ENTER}`],
		["name on npm", CTRL_C],
	]);

	expect(status).toBe(2);
	expect(readdirSync(cwd)).toEqual(["full"]);
});
