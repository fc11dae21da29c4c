import { Value } from "typebox/value";
import { expect, test } from "vitest";
import { argumentsOf, createChance } from "../src/core/values.ts";
import { shrink } from "../src/search/confirm.ts";

const properties = {
	id: { type: "string", pattern: "^[A-Z]{2}-\\d+$" },
	name: { type: "string", minLength: 12, maxLength: 14 },
	count: { type: "integer", exclusiveMinimum: 3, maximum: 7 },
	kind: { anyOf: [{ const: "a" }, { type: "null" }, { enum: [1, 2] }] },
	pair: { type: "array", prefixItems: [{ type: "number" }, { type: "boolean" }] },
	items: { type: "array", minItems: 2, maxItems: 3, items: { $ref: "#/$defs/item" } },
};
const item = { type: "object", properties: { next: { $ref: "#/$defs/item" }, done: { type: "boolean" } } };
const SCHEMA = { type: "object", properties, required: ["id", "items"], $defs: { item } };

test("made-up arguments fit their schema, whatever is chosen", () => {
	for (let seed = 0; seed < 200; seed++) {
		const { below, next } = createChance(seed);
		const style = {
			choose: below,
			hasBoundaries: true,
			include: () => next() < 0.5,
			items: below(6),
			isWide: next() < 0.3,
		};
		const args = JSON.parse(JSON.stringify(argumentsOf(SCHEMA, style)));

		expect(Value.Check(SCHEMA, args), JSON.stringify(args)).toBe(true);
	}
});

test("an example in a description is one of the choices", () => {
	const schema = { type: "object", properties: { after: { type: "string", description: "Such as '30s' or `5m`" } } };

	expect([1, 2].map((choice) => argumentsOf(schema, { choose: () => choice }).after)).toEqual(["30s", "5m"]);
});

test("shrinking leaves the steps and the part of the world that are needed", async () => {
	const command = (line) => ({ type: "command", line });
	const input = {
		conditions: { programs: "failing", env: { A: "1", B: "2" } },
		steps: ["/a", "/add some words", "/b", "/c", "/list"].map(command),
	};
	const shows = async (tried) =>
		tried.conditions.env?.B && /\/add.*\/list/.test(JSON.stringify(tried.steps)) ? { input: tried } : undefined;

	const shortest = await shrink({ input }, shows, 200);

	expect(shortest.input).toEqual({ conditions: { env: { B: "2" } }, steps: ["/add", "/list"].map(command) });
});
