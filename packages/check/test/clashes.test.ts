import { expect, test } from "vitest";
import { checkPackage } from "../src/check.ts";
import { extension, listOf, PI, pack, skill, useFolders } from "./fixtures.ts";

const write = useFolders();
const tool = (name) =>
	`pi.registerTool({ name: "${name}", description: "T", parameters: { type: "object", properties: {} }, execute() {} });`;
const command = (name) => `pi.registerCommand("${name}", { handler() {} });`;
const shared = [
	tool("search"),
	'pi.registerFlag("deep", { type: "boolean" });',
	command("find"),
	'pi.registerShortcut("ctrl+alt+f", { handler() {} });',
];

test("clashes with another package and within this one, and none of the other's own faults", async () => {
	const own = write(
		pack({
			"extensions/a.ts": extension(...shared, tool("twice"), command("mine")),
			"extensions/b.ts": extension(tool("twice")),
			"skills/plan/SKILL.md": skill("plan"),
			"prompts/sum.md": "Sum up",
		}),
	);
	const other = write(
		pack(
			{
				"extensions/a.ts": extension(...shared, command("sum"), tool("theirs"), 'pi.on("nothing", () => {});'),
				"extensions/b.ts": extension(tool("theirs")),
				"skills/plan/SKILL.md": skill("plan"),
			},
			{ name: "other", keywords: [] },
		),
	);

	const [result] = (await checkPackage(own, { with: [other, own], explore: 0 })).results;

	expect(listOf(result)).toEqual([
		"error tool-clash extensions/a.ts:2",
		"error flag-clash extensions/a.ts:3",
		"warning command-clash extensions/a.ts:4",
		"error shortcut-clash extensions/a.ts:5",
		"error tool-clash extensions/b.ts:2",
		"warning command-clash prompts/sum.md",
		"error skill-clash skills/plan/SKILL.md:2",
	]);
	expect(result.findings[0].message).toContain(other);
	expect(result.resources).toMatchObject({
		tools: ["search", "twice"],
		commands: ["find", "mine"],
		skills: ["plan"],
		prompts: ["sum"],
	});
	expect(result.tokens.tools).toBeGreaterThan(20);
	expect(result.tokens.prompt).toBe(0);
});

test("a part of the screen that both replace, but not one that is wrapped or left to the other", async () => {
	const blank = "() => ({ render: () => [], invalidate() {} })";
	const drawing = (...lines) =>
		extension(
			`import { CustomEditor } from "${PI}";`,
			'pi.on("session_start", (_, { ui }) => {',
			`ui.setFooter(${blank});`,
			...lines,
			"});",
		);
	const editor = "(...args) => new CustomEditor(...args)";
	const wrapping = `ui.setEditorComponent(ui.getEditorComponent() ?? (${editor}));`;
	const own = write(pack({ "extensions/a.ts": drawing(wrapping) }));
	const replacing = drawing(`ui.setEditorComponent(${editor});`, `ui.setHeader(${blank});`);
	const other = write(pack({ "extensions/a.ts": replacing }, { name: "other" }));

	const [result] = (await checkPackage(own, { with: [other], explore: 0 })).results;

	expect(listOf(result)).toEqual(["warning screen-clash extensions/a.ts:3"]);
	expect(result.findings[0].message).toContain(`${other} replaces the footer too`);
});

test("a companion that doesn't load leaves the clashes unknown", async () => {
	const other = write(pack({ "extensions/a.ts": extension('throw new Error("No key");') }, { name: "other" }));

	await expect(
		checkPackage(write(pack({ "extensions/a.ts": extension() })), { with: [other], explore: 0 }),
	).rejects.toThrow(/did not load beside.*No key/);
});
