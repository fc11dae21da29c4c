import { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import {
	catchNextTimeout,
	closeAfter,
	hasEnded,
	hasRef,
	isNodeTimer,
	replaceHandle,
} from "../src/core/node-private.ts";

// The three native calls are held by test/processes/like-node.test.ts: if one had moved, real programs would run there.

test("a timer tells that it has ended", () => {
	const timer = setInterval(() => {}, 1000);
	const states = [isNodeTimer(timer), hasEnded(timer)];
	clearInterval(timer);
	expect([...states, hasEnded(timer)]).toEqual([true, false, true]);
});

test("a timeout can be caught as it is set, and taken over", async () => {
	const [callback, expired] = [vi.fn(), Promise.withResolvers()];
	let [caught, fire] = [];
	catchNextTimeout((timeout) => ([caught, fire] = [timeout, timeout.takeOver(expired.resolve)]));
	setTimeout(callback, 3);
	await expired.promise;
	expect([caught.delay, callback.mock.calls.length]).toEqual([3, 0]);
	fire();
	expect(callback).toHaveBeenCalledOnce();
});

test("a server tells whether it is referenced", async () => {
	const server = createServer().listen(0, "127.0.0.1");
	await once(server, "listening");
	const states = [hasRef(server), hasRef(server.unref())];
	server.close();
	expect(states).toEqual([true, false]);
});

test("a child exits through its handle, and closes after its pipes", () => {
	const [child, pipe, events] = [new ChildProcess(), new PassThrough(), []];
	const onexit = replaceHandle(child, { close() {}, hasRef: () => true });
	closeAfter(child, pipe);
	for (const name of ["exit", "close"]) child.on(name, (code) => events.push([name, code]));
	expect(hasRef(child)).toBe(true);
	onexit(3);
	expect(events).toEqual([["exit", 3]]);
	pipe.emit("close");
	expect(events.at(-1)).toEqual(["close", 3]);
});

test("no other file of these fakes names a private member", () => {
	const cwd = join(import.meta.dirname, "../src");
	const files = globSync("world/{clock,handles,processes}/*.ts", { cwd });
	// A stream's `_read` is documented.
	const naming = files.filter((file) => /[."]_(?!read\b)[a-z]/.test(readFileSync(join(cwd, file), "utf8")));
	expect([files.length > 0, naming]).toEqual([true, []]);
});
