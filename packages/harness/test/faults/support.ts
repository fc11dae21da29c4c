import { expect } from "vitest";
import { faultOf } from "../support.ts";

export const named = (factory) => Object.defineProperty((pi) => void factory(pi), "name", { value: "sample" });
export const on = (event, handler) => named((pi) => pi.on(event, handler));
export const go = (handler) => named((pi) => pi.registerCommand("go", { handler: (_args, ctx) => handler(ctx, pi) }));
export const boom = new Error("Boom");
export const fail = () => {
	throw boom;
};

export async function expectFault(call, code, ...parts) {
	const fault = await faultOf(call);
	expect(fault.code).toBe(code);
	for (const part of parts) expect(fault.message).toMatch(part);
	return fault;
}
