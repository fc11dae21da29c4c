import { describe, expect, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { start } from "../support.ts";
import { boom, expectFault, fail, go } from "./support.ts";

describe("dialog-unscripted", () => {
	test("names the extension, the dialog and the remedy, although the extension catches it", async () => {
		const pi = await start({ extensions: [go((ctx) => ctx.ui.confirm("Allow write?", "").catch(() => {}))] });
		const fault = await expectFault(pi.command("/go"), "dialog-unscripted");
		expect(fault.message).toBe(
			'sample opened confirm("Allow write?") and no answer is queued.\nQueue one before the call: pi.ui.answer("confirm", true)',
		);
	});

	test("lists the answers that didn't match, and ends a loop that asks until it is answered", async () => {
		const insist = go(async (ctx) => {
			while (!(await ctx.ui.input("Name")));
		});
		const pi = await start({ extensions: [insist] });
		pi.ui.answer("input", "Ada", { title: "Age" });
		await expectFault(pi.command("/go"), "dialog-unscripted", 'Queued: answer("input", "Ada", { title: "Age" })');
		expect(pi.errors).toHaveLength(1);
	});

	test("a custom dialog names both ways out", async () => {
		const pi = await start({ extensions: [go((ctx) => ctx.ui.custom(() => ({ render: () => [], invalidate() {} })))] });
		await expectFault(pi.command("/go"), "dialog-unscripted", 'pi.ui.answer("custom", value)', "terminal: true");
	});
});

test("model-unscripted shows what was asked, and Pi doesn't retry it", async () => {
	const pi = await start({ files: { a: "overloaded" } });
	await expectFault(
		pi.prompt("Hi", [toolCall("read", { path: "a" })]),
		"model-unscripted",
		'asked to answer the result of read, "overloaded", and no step is left.',
		"pi.model.reply(",
	);
	expect(pi.model.requests).toHaveLength(2);
});

describe("script-invalid", () => {
	test("a step that throws, or returns no step", async () => {
		const pi = await start();
		expect((await expectFault(pi.prompt("Hi", [fail]), "script-invalid", "threw: Boom")).cause).toBe(boom);
		await expectFault(
			pi.prompt("Hi", [() => "Hello"]),
			"script-invalid",
			/returned "Hello"\.\nReturn the result of say\(\)/,
		);
		await expect(pi.prompt("Hi", ["Hello"])).rejects.toThrow('"Hello" is not a step.');
	});

	test("an answer that isn't offered", async () => {
		const pi = await start({ extensions: [go((ctx) => ctx.ui.select("Pick", ["Yes", "No"]))] });
		pi.ui.answer("select", "yes");
		await expectFault(
			pi.command("/go"),
			"script-invalid",
			`select("Pick"), which doesn't offer "yes".\nIt offers: "Yes", "No".`,
		);
	});
});

describe("script-unused", () => {
	test("steps reject the prompt that brought them", async () => {
		const pi = await start();
		await expectFault(
			pi.prompt("Hi", [say("One"), toolCall("ls", { path: "." })]),
			"script-unused",
			`this step: toolCall("ls", { path: '.' }).`,
		);
	});

	test("queued steps and answers reject dispose, once", async () => {
		const pi = await start();
		pi.model.reply(say("One"));
		pi.ui.answer("confirm", true);
		await expectFault(pi.dispose(), "script-unused", 'say("One")', 'No dialog opened for: answer("confirm", true).');
		await pi.dispose();
	});
});
