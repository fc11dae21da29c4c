import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type FakePi, say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { Type } from "typebox";
import { expect } from "vitest";
import { createBranchState } from "../src/branch-state.ts";
import { EXPLORING, findings, holding } from "./support.ts";

const schema = Type.Object({ items: Type.Array(Type.String()) });

const todos = (options = {}) =>
	holding((pi: ExtensionAPI) => {
		const state = createBranchState(pi, {
			name: "todos",
			schema,
			initial: { items: [] },
			onChange: ({ items }, ctx) => ctx.ui.setStatus("todos", `[${items.length}]`),
			...options,
		});
		pi.registerCommand("todo", {
			async handler(text, ctx) {
				const value = state.get(ctx);
				value.items.push(text);
				state.set(ctx, value);
			},
		});
		return state;
	});

async function add(pi: FakePi, text: string) {
	await pi.command(`/todo ${text}`);
	await pi.prompt("Hi", [say("Hello")]);
	return pi.session.leafId as string;
}

function compact(pi: FakePi) {
	pi.model.reply(say("They said hello."));
	return pi.session.compact();
}

test.for<[string, (pi: FakePi, first: string) => Promise<unknown>, string[]]>([
	["a reload", (pi) => pi.session.reload(), ["a", "b"]],
	["a restart", (pi) => pi.session.restart(), ["a", "b"]],
	["compaction and a restart", (pi) => compact(pi).then(pi.session.restart), ["a", "b"]],
	["/tree", (pi, first) => pi.session.navigate(first), ["a"]],
	["a fork", (pi, first) => pi.session.fork(first, { position: "at" }), ["a"]],
	["/new", (pi) => pi.session.new(), []],
])("the state and its status are right after %s", async ([, act, items], { createPi }) => {
	const { extensions, current } = todos();
	const pi = await createPi({ extensions });
	const first = await add(pi, "a");
	await add(pi, "b");

	await act(pi, first);

	expect(current().get(pi.ctx)).toEqual({ items });
	expect(current().history(pi.ctx)).toHaveLength(items.length);
	expect(pi.ui.status.todos).toBe(`[${items.length}]`);
});

test("state that follows the session isn't taken back by /tree", async ({ createPi }) => {
	const { extensions, current } = todos({ follows: "session" });
	const pi = await createPi({ extensions });
	const first = await add(pi, "a");
	await add(pi, "b");

	await pi.session.navigate(first);

	expect(current().get(pi.ctx).items).toEqual(["a", "b"]);
});

test("an entry is never changed afterwards, and neither a repeat nor a misfit is saved", async ({ createPi }) => {
	const { extensions, current } = todos();
	const pi = await createPi({ extensions });
	const value = { items: ["a"] };

	current().get(pi.ctx).items.push("into the initial state");
	expect(current().get(pi.ctx)).toEqual({ items: [] });
	current().set(pi.ctx, value);
	value.items.push("into what was saved");
	current().get(pi.ctx).items.push("into what was read");
	current().set(pi.ctx, { items: ["a"] });

	expect(() => current().set(pi.ctx, { items: [1] })).toThrow('"todos" was not saved: /items/0 must be string');
	expect(pi.session.entries.filter(({ type }) => type === "custom")).toMatchObject([{ data: { items: ["a"] } }]);
});

test("an older version's entry is migrated as it is read, and an unreadable one is skipped", async ({ createPi }) => {
	const { extensions, current } = todos({
		migrate: (data) => (Array.isArray(data) ? { items: data.sort() } : undefined),
	});
	const pi = await createPi({ extensions });

	pi.api.appendEntry("todos", ["b", "a"]);
	pi.api.appendEntry("todos", null);

	expect(current().get(pi.ctx)).toEqual({ items: ["a", "b"] });
	expect(pi.session.entries.at(-2)).toMatchObject({ data: ["b", "a"] });
});

test("under exploration, the status counts the commands of the current branch", EXPLORING, async () => {
	const invariant = (pi) => {
		const saved = pi.ctx.sessionManager.getBranch().filter((entry) => entry.customType === "todos");
		expect(pi.ui.status.todos).toBe(`[${saved.length}]`);
	};

	expect(await findings({ extensions: todos().extensions, mode: "tui", invariant })).toEqual([]);
});
