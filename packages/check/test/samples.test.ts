import { Type } from "typebox";
import { Value } from "typebox/value";
import { expect, test } from "vitest";
import { sampleOf } from "../src/probe/core/samples.ts";

const Id = Type.Object({ id: Type.Integer({ minimum: 3 }) });
const Tree = Type.Object({ size: Type.Number(), children: Type.Array(Type.Ref("Tree")) });

test.for([
	["a tuple", Type.Tuple([Type.Number(), Type.String()])],
	["an intersection", Type.Intersect([Id, Type.Object({ name: Type.String() })])],
	["a union in a list", Type.Array(Type.Union([Id, Type.Null()]))],
	["a reference", { type: "object", $defs: { Id }, properties: { a: { $ref: "#/$defs/Id" } }, required: ["a"] }],
	["a reference to itself", Type.Cyclic({ Tree }, "Tree")],
])("the sample of %s fits its schema", ([, schema]) => {
	expect([...Value.Errors(schema, sampleOf(schema))]).toEqual([]);
});
