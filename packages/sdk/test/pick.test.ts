import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import { pick } from "../src/pick.ts";
import { EXPLORING, findings } from "./support.ts";

const ITEMS = Array.from({ length: 50 }, (_, id) => ({ id, name: `item ${id}` }));
const WIDE = ITEMS.map(({ id }) => ({ id, name: `${id}語\x1b[2J\n👩‍💻 ${"語".repeat(100)}` }));

function choosing(items = ITEMS, options = {}) {
	const extension = (pi: ExtensionAPI) => {
		pi.on("session_start", (_event, ctx) => ctx.ui.setWidget("tall", Array(8).fill("widget")));
		pi.registerCommand("choose", {
			async handler(_args, ctx) {
				const item = await pick(ctx, {
					title: "Which?",
					items,
					label: ({ name }) => name,
					withoutUI: items[3],
					...options,
				});
				pi.appendEntry("chosen", item ? item.id : "none");
			},
		});
	};
	return { extensions: [extension] };
}

const chosen = (pi) => pi.session.entries.filter((entry) => entry.customType === "chosen").map(({ data }) => data);

test.for(["legacy", "kitty"] as const)(
	"searches, scrolls and closes under the %s keyboard",
	async (keyboard, { createPi }) => {
		const pi = await createPi({ ...choosing(), terminal: { keyboard } });

		await pi.terminal.type("/choose\n");
		await pi.terminal.press("up", "up");
		expect(pi.terminal.text()).toContain("→ item 48");
		await pi.terminal.press("enter");

		await pi.terminal.type("/choose\n27x\n");
		expect(pi.terminal.text()).toContain("No match");
		await pi.terminal.press("down", "backspace", "enter");

		await pi.terminal.type("/choose\n");
		await pi.terminal.press("escape");

		expect(chosen(pi)).toEqual([48, 27, "none"]);
		expect(pi.terminal.text()).not.toContain("Which?");
	},
);

test("at any size, with wide text and beside a widget, the selected item is on the screen", async ({ createPi }) => {
	const pi = await createPi({ ...choosing(WIDE, { description: ({ name }) => name }), terminal: true });
	await pi.terminal.type("/choose\n");
	await pi.terminal.press("up");

	for (const [columns, rows] of [
		[200, 50],
		[41, 12],
		[20, 11],
		[11, 5],
		[9, 3],
		[30, 2],
	] as const) {
		await pi.terminal.resize(columns, rows);
		expect(pi.terminal.text(), `${columns} by ${rows}`).toContain("→ 49語");
		if (rows > 2) expect(pi.terminal.text(), `${columns} by ${rows}`).toContain("Which?");
	}
	await pi.terminal.press("enter");

	expect(chosen(pi)).toEqual([49]);
});

test("an abort closes the list", async ({ createPi }) => {
	const stop = new AbortController();
	const pi = await createPi({ ...choosing(ITEMS, { signal: stop.signal }), terminal: true });
	await pi.terminal.type("/choose\n");

	stop.abort();
	await pi.settle();

	expect(chosen(pi)).toEqual(["none"]);
});

test("in RPC it is Pi's plain dialog, where items of one label stay apart", async ({ createPi }) => {
	const twins = ["a", "a", "a (2)"].map((name, id) => ({ id, name }));
	const pi = await createPi({ ...choosing(twins), mode: "rpc" });

	for (const answer of ["a (2)", "a (2) (3)", undefined]) {
		pi.ui.answer("select", answer, { title: "Which?" });
		await pi.command("/choose");
	}

	expect(chosen(pi)).toEqual([1, 2, "none"]);
});

test.for([
	["print", ITEMS, 3],
	["json", ITEMS, 3],
	["tui", [], "none"],
] as const)(
	"in %s mode, where there is nobody or nothing to ask, it opens no dialog",
	async ([mode, items, result], { createPi }) => {
		const pi = await createPi({ ...choosing(items), mode });

		await pi.command("/choose");

		expect(chosen(pi)).toEqual([result]);
	},
);

test("under exploration, the result is an item or nothing", EXPLORING, async () => {
	const invariant = (pi) => expect(["none", ...ITEMS.keys()]).toEqual(expect.arrayContaining(chosen(pi)));

	expect(await findings({ ...choosing(WIDE.slice(0, 4)), invariant })).toEqual([]);
});
