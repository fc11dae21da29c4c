import { describe, expect, test } from "vitest";
import { cutOff, httpError, modelError, say, together, toolCall } from "../../src/index.ts";
import { start } from "../support.ts";
import { APIS, acme, CODEX, COST, isBefore } from "./support.ts";

const PIECES = [
	"a",
	"word ",
	"é",
	"日本語",
	"😀",
	"👩‍👩‍👧",
	'"',
	"\\",
	"\n",
	"\r\n\r\n",
	"data: [DONE]",
	"\u2028",
	"{",
];

function stepsFrom(seed: number) {
	let state = seed;
	function below(limit: number) {
		state = (state * 48271) % 2147483647;
		return state % limit;
	}
	const text = () => Array.from({ length: 1 + below(30) }, () => PIECES[below(PIECES.length)]).join("");
	const call = (_, index) =>
		toolCall(`tool_${below(3)}`, below(4) ? { [text()]: text(), list: [below(9), null, { on: true }] } : {}, {
			id: below(2) ? `own_${index}` : undefined,
		});
	return () => {
		const extras = {
			thinking: below(2) ? text() : undefined,
			usage: { input: below(900), output: below(900), cacheRead: below(900), cacheWrite: below(900) },
			stopReason: below(5) ? undefined : ("length" as const),
		};
		const calls = Array.from({ length: below(4) }, call);
		if (calls.length > 0 && below(2)) return together(toolCall("first", {}, extras), ...calls);
		return together(say(text(), extras), ...calls);
	};
}

/** Without what a format adds of its own: signatures, and the second half of an id. */
const contentOf = ({ content }) =>
	content.map(({ type, text, thinking, id, name, arguments: args }) => {
		return { type, text, thinking, id: id?.split("|")[0], name, args };
	});

describe.each(APIS)("%s gives the message that the scripted provider gives", (api) => {
	async function startBoth() {
		const instances = [
			await start({ models: [{ id: "m", cost: COST }] }),
			await start({ extensions: [acme({ api })], model: "acme/m" }),
		];
		const messages = [{ role: "user", content: "Hello", timestamp: 0 }];
		return (step) =>
			Promise.all(
				instances.map(({ model, ctx }) => {
					model.reply(step);
					return ctx.modelRegistry.complete(ctx.model, { messages });
				}),
			);
	}

	test("for any step", async () => {
		const send = await startBoth();
		const next = stepsFrom(12);
		for (let round = 0; round < 40; round++) {
			const step = next();
			const [scripted, real] = await send(step);
			expect(real.errorMessage).toBeUndefined();
			expect(contentOf(real)).toEqual(contentOf(scripted));
			expect(real.stopReason).toBe(scripted.stopReason);
			expect(scripted.usage).toMatchObject(step.usage);
			const { cost, input, cacheWrite, ...counts } = scripted.usage;
			const split = api === "google-generative-ai" ? { input: input + cacheWrite } : { input, cacheWrite };
			expect(real.usage).toMatchObject({ ...counts, ...split, cost: { total: expect.closeTo(cost.total, 9) } });
		}
	});

	test("with the same estimate of usage", async () => {
		const [scripted, real] = await (await startBoth())(say("A few words"));
		const { cost, ...counts } = scripted.usage;
		expect(counts.output).toBe(3);
		expect(real.usage).toMatchObject(counts);
	});

	async function expectFailures(cases) {
		const send = await startBoth();
		for (const [step, words, text] of cases) {
			for (const message of await send(step)) {
				expect(message).toMatchObject({ stopReason: "error", errorMessage: expect.stringMatching(words) });
				expect(message.content[0]?.text).toBe(text);
			}
		}
	}

	// The Google client of an older Pi drops an error that comes as an event.
	test.skipIf(api === "google-generative-ai" && isBefore("1.10.0"))("for an error in the stream", () =>
		expectFailures([
			[modelError("no luck"), "no luck", undefined],
			[together(say("So far"), modelError("no luck")), "no luck", "So far"],
		]),
	);

	test("for a refusal and a cut stream", () =>
		expectFailures([
			[httpError(429), api === CODEX ? "429|usage limit" : "429", undefined],
			[httpError(400, { body: { error: { message: "too long" } } }), "too long", undefined],
			[httpError(502, { body: "<h1>Gateway</h1>" }), "Gateway", undefined],
			[cutOff(say("😀😀😀😀")), "ended", "😀😀"],
			[cutOff(together(say("Wait"), toolCall("read", { path: "notes.md" }))), "ended", "Wait"],
		]));
});
