import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createFakePi, toolCall } from "../src/index.ts";
import { faultOf, start, tool } from "./support.ts";

afterEach(() => void vi.useRealTimers());

const timeout = 2000;
const never = () => new Promise(() => {});
const stuckIn = (event) =>
	function stuck(pi) {
		pi.on(event, never);
	};

async function hangOf(call) {
	const { code, message } = await faultOf(call);
	expect(code).toBe("hang");
	return message;
}

describe.concurrent("a hang names the extension and what is pending", () => {
	test("in a factory", async () => {
		const stuck = () => never();
		expect(await hangOf(createFakePi({ extensions: [stuck], timeout }))).toContain("stuck is still in its factory");
	});

	test("in the factory of one file among several", async () => {
		const files = {
			".pi/extensions/a.js": "export default () => {}",
			".pi/extensions/b.js": "export default () => new Promise(() => {})",
			".pi/extensions/c.js": "export default () => {}",
		};
		expect(await hangOf(createFakePi({ files, timeout: 3 * timeout }))).toContain("\nb is still in its factory");
	});

	test("in session_start", async () => {
		const message = await hangOf(createFakePi({ extensions: [stuckIn("session_start")], timeout }));
		expect(message).toMatch(/^Start-up did not end within 2000 ms.\nstuck is still in its session_start handler/);
	});

	test("in session_shutdown, and still frees the workspace", async () => {
		const pi = await createFakePi({ extensions: [stuckIn("session_shutdown")], timeout });
		expect(await hangOf(pi.dispose())).toContain("stuck is still in its session_shutdown handler");
		expect(() => pi.fs.exists("a")).toThrow();
	});

	test("in a restart", async () => {
		const pi = await createFakePi({ extensions: [stuckIn("session_shutdown")], timeout });
		expect(await hangOf(pi.session.restart())).toContain("pi.session.restart() did not end");
		await pi.dispose();
	});

	test("at a dialog", async () => {
		await using pi = await createFakePi({ timeout });
		pi.api.registerCommand("ask", { handler: (_, ctx) => ctx.ui.confirm("Sure?", "") });
		pi.ui.hold("confirm");
		expect(await hangOf(pi.command("/ask"))).toMatch(/still in \/ask.\nStill pending: the dialog confirm\("Sure\?"\)/);
	});

	test("in a tool that ignores its abort signal", async () => {
		await using pi = await createFakePi({ timeout });
		const called = Promise.withResolvers();
		pi.api.registerTool(tool("deaf", () => never(called.resolve())));
		const run = hangOf(pi.prompt("Go", [toolCall("deaf")]));
		await called.promise;
		const aborted = hangOf(pi.session.abort());
		for (const message of [await run, await aborted]) expect(message).toContain("is still in its tool deaf");
	});

	test("when Node has nothing left to run, with no timeout", async () => {
		const script = `
			import { createFakePi } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
			const stuck = (pi) => pi.on("session_start", () => new Promise(() => {}));
			await createFakePi({ extensions: [stuck] }).catch((error) => console.log(error.message));`;
		const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
		expect(stdout).toContain("Start-up can never end.\nstuck is still in its session_start handler");
	}, 60_000);
});

test("a hang on a fake clock says so", async () => {
	vi.useFakeTimers();
	const pi = await start({ timeout });
	pi.api.registerCommand("wait", { handler: () => new Promise((resolve) => setTimeout(resolve, 50)) });
	expect(await hangOf(pi.command("/wait"))).toContain("a timeout of 50 ms on a fake clock");
});

test.each([2 ** 31, Number.MAX_SAFE_INTEGER, Infinity])(
	"a timeout of %d, too long for a timer, doesn't expire",
	async (long) => {
		const slow = (api) => api.on("agent_start", () => new Promise((resolve) => setTimeout(resolve, 20)));
		const pi = await start({ extensions: [slow], timeout: long });
		await pi.fire("agent_start");
		expect(pi.errors).toEqual([]);
	},
);
