import { VERSION } from "@earendil-works/pi-coding-agent";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import extension from "./extension.ts";

test("plain", async ({ createPi }) => {
	expect(vi.isFakeTimers()).toBe(false);
	const pi = await createPi({ extensions: [extension] });
	expect(await pi.callTool("greet", { name: "Ada" })).toMatchObject({ text: "Hello Ada 1", details: VERSION });
	vi.useFakeTimers();
});
