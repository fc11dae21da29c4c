import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { createFakePi, type FakePiOptions, PiTestError } from "../src/index.ts";
import { locatePi } from "../src/internal.ts";

/** The folder of a package that this one depends on, wherever the package manager has put it. */
export const installed = (name: string) => dirname(findPackageJSON(name, import.meta.url));

/** An instance that is disposed when the test ends. A fault that is left over then fails the test. */
export async function start(options?: FakePiOptions) {
	const pi = await createFakePi(options);
	onTestFinished(pi.dispose);
	return pi;
}

export async function faultOf(call: Promise<unknown>) {
	const outcome = await call.then(
		() => "no fault",
		(error) => error,
	);
	expect(outcome).toBeInstanceOf(PiTestError);
	return outcome as PiTestError;
}

/** The path of one of the example extensions that the installed Pi ships. */
export function piExample(name: string) {
	return join(locatePi().folder, "examples/extensions", name);
}

export function tool(name: string, execute, more = {}) {
	const parameters = { type: "object", properties: {} };
	return { name, label: name, description: `The ${name} tool`, parameters, execute, ...more };
}

export const textResult = (text: string, details?: unknown) => ({ content: [{ type: "text", text }], details });
