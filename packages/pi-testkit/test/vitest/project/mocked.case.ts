import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import extension from "./extension.ts";

vi.mock("./greeting.ts", () => ({ greeting: () => "Mocked" }));

test("mocked", async ({ createPi }) => {
	expect(vi.isFakeTimers()).toBe(false);
	const pi = await createPi({ extensions: [extension] });
	expect((await pi.callTool("greet", { name: "Ada" })).text).toBe("Mocked Ada 1");
	vi.useFakeTimers();
});
