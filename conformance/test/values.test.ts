import { createFakePi, say, toolCall } from "@pi-testkit/harness";
import { expect, onTestFinished, test } from "vitest";
import { openJournal } from "../src/command/extensions/journal.ts";
import { createHome } from "../src/command/home.ts";
import { launchOnTerminal } from "../src/command/terminal.ts";
import { fixture } from "../src/paths.ts";
import type { Reply, Scenario } from "../src/scenario.ts";

async function start(scenario: Scenario, replies: Reply[]) {
	const home = createHome(scenario);
	const journal = openJournal(home.journal);
	journal.write("script", { models: [{ id: "model" }], replies });
	const pi = launchOnTerminal(scenario, home);
	onTestFinished(() => {
		for (const one of [pi, home]) one[Symbol.dispose]();
	});
	const fired = (name: string) => journal.read("event").some(({ type }) => type === name);
	await pi.waitFor("start-up", () => fired("resources_discover"));
	/** Resolves when Pi shows this, or has ended. */
	const showing = (text: string) => pi.waitFor(text, () => pi.text().includes(text) || pi.exitCode !== undefined);
	return { pi, showing };
}

test.each([
	["a string for a result", "value-invalid"],
	["no content", "value-invalid"],
	["a number for text", "value-invalid"],
	["an update without content", "value-invalid"],
	["a number for a status", "value-invalid"],
	["a number in a widget", "value-invalid"],
	["a string for a component", "renderer-failed"],
	["a completion without a label", "value-invalid"],
	["a number for a notification", undefined],
	["null in a widget", undefined],
])("%s: the kit's fault is %s, and Pi crashes only if there is one", async (MISTAKE, code) => {
	const options = { extensions: [fixture("mistakes")], env: { MISTAKE } };
	const script = [toolCall("probe", {}), say("All done.")];
	const { pi, showing } = await start({ ...options, actions: [] }, script);
	pi.enter("Go");
	await showing("All done.");
	for (const key of "/go o") pi.send(key);
	await showing("only one");
	pi.send("\t");
	await showing("/go only one");

	await using kit = await createFakePi(options);
	await Promise.allSettled([kit.prompt("Go", script).then(() => kit.completions("/go o"))]);
	expect({ fault: kit.errors[0]?.code, exit: pi.exitCode }).toEqual({ fault: code, exit: code && 1 });
});

test("the names that the kit refuses can't be triggered in Pi", async () => {
	const extensions = [fixture("dead-names")];
	const flags = { verbose: true, loud: true };
	const { pi, showing } = await start({ extensions, flags, actions: [] }, [say("Not a command."), say("Nor that.")]);
	pi.enter("/slash");
	await showing("Not a command.");
	pi.enter("/two words");
	await showing("Nor that.");
	pi.enter("/plain");
	await showing("<plain>");
	// Super+K, Alt+J and Alt+Z. Ctrl+G is Pi's own, and would open an editor.
	for (const key of ["\x1b[107;9u", "\x1b[106;3u", "\x1b[122;3u"]) pi.send(key);
	await showing("<alt+z>");
	expect(pi.text().match(/<[^<>\n]+>/g)).toEqual(["<alt+z>", "<loud>", "<plain>"]);

	await using kit = await createFakePi({ extensions, allowFaults: ["value-invalid"] });
	const refused = kit.errors.map(({ message }) => /"(.*?)"/.exec(message)?.[1]);
	expect(refused.sort()).toEqual(["--dashed", "/slash", "cmd+k", "ctrl-g", "option+j", "two words", "verbose"]);
});

test("Pi refuses a flag that was registered with its dashes", async () => {
	const starting = start({ extensions: [fixture("dead-names")], flags: { dashed: true }, actions: [] }, []);
	await expect(starting).rejects.toThrow(/exited with 1.*Unknown option: --dashed/s);
});
