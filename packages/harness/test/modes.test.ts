import { describe, expect, test } from "vitest";
import { say } from "../src/index.ts";
import { faultOf, start } from "./support.ts";

describe("a dialog in session_start", () => {
	const onStart = (handler) => (pi) => pi.on("session_start", (_, { ui }) => handler(ui));
	const startWith = (handler, more = {}) =>
		start({ mode: "rpc", extensions: [onStart(handler)], setup: ({ ui }) => ui.answer("confirm", true), ...more });
	const tell = async (ui, options?) => ui.notify(String(await ui.confirm("Ready?", "", options)));
	const told = (pi) => pi.ui.notifications.map(({ message }) => message);

	test("hangs RPC mode if it is awaited, whatever is queued", async () => {
		for (const setup of [({ ui }) => ui.answer("confirm", true), undefined]) {
			expect(await faultOf(startWith(tell, { setup }))).toMatchObject({
				code: "hang",
				message: expect.stringContaining('waits for confirm("Ready?") at start-up'),
			});
		}
	});

	test.each([
		["in the terminal", tell, { mode: "tui" }, "true"],
		["if nothing awaits it", (ui) => void tell(ui), {}, "true"],
		["with a timeout, which passes at once", (ui) => tell(ui, { timeout: 300_000 }), {}, "false"],
		["with a signal that aborts", (ui) => tell(ui, { signal: AbortSignal.timeout(20) }), {}, "false"],
	])("is fine %s", async (_, handler, more, answer) => {
		expect(told(await startWith(handler, more))).toEqual([answer]);
	});

	test("is answered after a reload, when Pi reads its input, and not after a restart", async () => {
		let starts = 0;
		const pi = await startWith((ui) => (starts++ > 0 ? tell(ui) : undefined));
		await pi.session.reload();
		expect(told(pi)).toEqual(["true"]);
		expect(await faultOf(pi.session.restart())).toMatchObject({ code: "hang" });
	});
});

describe("a run that a command starts", () => {
	const asking = (send) => (pi) => pi.registerCommand("ask", { handler: async (_, ctx) => send(pi, ctx) });
	const ask = async (mode, send) => (await start({ mode, extensions: [asking(send)] })).command("/ask", [say("So.")]);

	test.each([
		["print", (pi) => pi.sendUserMessage("Why?")],
		["print", (pi) => void setImmediate(() => pi.sendUserMessage("Why?"))],
		["json", (pi) => pi.sendMessage({ customType: "q", content: "Why?" }, { triggerTurn: true })],
	])("is lost in %s mode, and not in RPC mode", async (mode, send) => {
		expect(await faultOf(ask(mode, send))).toMatchObject({ code: "run-dropped", extension: "<inline:extensions[0]>" });
		expect((await ask("rpc", send)).text).toBe("So.");
	});

	test.each([
		(pi) =>
			new Promise((resolve) => {
				pi.on("agent_settled", () => resolve(undefined));
				pi.sendUserMessage("Why?");
			}),
		(_, ctx) => ctx.newSession({ withSession: (fresh) => fresh.sendUserMessage("Why?") }),
	])("is fine if the command waits for it: %#", async (send) => {
		expect((await ask("print", send)).text).toBe("So.");
	});
});

test("what needs Pi's built-in extensions names the option", async () => {
	const advice = expect.stringContaining("builtins: true");
	const server = (pi) => pi.registerMcpServer("notes", { command: "notes-mcp" });
	expect((await faultOf(start({ extensions: [server] }))).message).toEqual(advice);
	expect((await faultOf((await start()).callTool("codemode"))).message).toEqual(advice);
	expect((await faultOf((await start()).command("/mcp"))).message).toEqual(advice);
});
