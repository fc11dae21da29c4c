import { createFakePi } from "pi-testkit";
import { test } from "pi-testkit/vitest";

const stuckIn = (event) =>
	function stuck(pi) {
		pi.on(event, () => new Promise(() => {}));
	};
const timeout = 2000;

// The first instance takes longer than the others.
test("starts", ({ createPi }) => createPi());

test.concurrent("hangs at the start", { timeout }, ({ createPi }) =>
	createPi({ extensions: [stuckIn("session_start")] }),
);

test.concurrent("hangs at the end", { timeout }, ({ createPi }) =>
	createPi({ extensions: [stuckIn("session_shutdown")] }),
);

test.concurrent("hangs late", { timeout }, async ({ createPi }) => {
	const pi = await createPi({ extensions: [stuckIn("agent_start")] });
	await new Promise((resolve) => setTimeout(resolve, 300));
	await pi.fire("agent_start");
});

test("hangs without the fixture", { timeout }, async () => {
	await using pi = await createFakePi({ extensions: [stuckIn("agent_start")] });
	await pi.fire("agent_start");
});

test("forgets an await", async ({ createPi }) => {
	(await createPi()).fire("agent_start");
});

test("forgets to dispose", async () => {
	await createFakePi({ extensions: [(pi) => pi.on("session_start", () => void setInterval(() => {}, 1234))] });
});
