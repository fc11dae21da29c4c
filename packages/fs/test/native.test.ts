// Workers, addons, SQLite and sockets reach the disk without the patched node:fs.
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import net from "node:net";
import os from "node:os";
import { join } from "node:path";
import { backup, DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { SHARE_ENV, Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test } from "vitest";
import { permitsOf } from "../src/internal.ts";
import { machine } from "../src/isolation/machine.ts";
import { asExtension, projectFolder, realFolder, workspace } from "./support.ts";
import { needs } from "./systems.ts";

const require = createRequire(import.meta.url);
const aliasHome = os.homedir();
const piFolder = machine().privateFolders.find(({ inHome }) => inHome === ".pi").real;

describe("a worker that an extension starts", () => {
	const body = `
		// First, because it fails without harm if the worker was not set up.
		writeFileSync(threads.workerData + "/by-alias", "");
		writeFileSync(homedir() + "/by-home", "");
		writeFileSync("relative", "");
		writeFileSync(process.getBuiltinModule("url").pathToFileURL(threads.workerData + "/by-url"), "");
		writeFileSync(Buffer.from(threads.workerData + "/by-bytes"), "");
		threads.parentPort.postMessage([homedir(), userInfo().homedir, process.cwd(), process.env.NODE_OPTIONS]);`;
	const commonJs = `const { writeFileSync } = require("fs"), { homedir, userInfo } = require("os");
		const threads = require("worker_threads"); ${body}`;
	const files = {
		"worker.cjs": commonJs,
		"worker.mjs": `import { writeFileSync } from "fs"; import { homedir, userInfo } from "os";
			import threads from "worker_threads"; ${body}`,
	};

	test.each([
		["CommonJS", "./worker.cjs", {}],
		["a module, with execArgv", "./worker.mjs", { execArgv: [] }],
		["text, with an env of its own", commonJs, { eval: true, env: {} }],
		["text, with SHARE_ENV", commonJs, { eval: true, env: SHARE_ENV }],
	])("has its home and working folder: %s", async (_, source, options) => {
		const { itself, home, cwd, changes } = workspace("disk", files);
		const worker = asExtension(itself).run(() => new Worker(source, { ...options, workerData: aliasHome }));
		expect(worker).toBeInstanceOf(Worker);
		const [seen] = await once(worker, "message");
		expect(seen).toEqual([
			home,
			home,
			cwd,
			(options.env === SHARE_ENV ? process.env : (options.env ?? process.env)).NODE_OPTIONS,
		]);
		expect(changes().created).toEqual(["relative", "~/by-alias", "~/by-bytes", "~/by-home", "~/by-url"]);
	});
});

describe("what a worker may not do", () => {
	/** Runs each expression in one worker, which catches what they throw. */
	async function attempt(instance, expressions: string[]) {
		const code = `const fs = require("fs"), { once } = require("events"), threads = require("worker_threads");
			(async () => {
				const results = [];
				for (const work of [${expressions.map((one) => `async () => ${one}`)}]) {
					results.push(await work().catch((error) => (error.cause ?? error).code));
				}
				threads.parentPort.postMessage(results);
			})();`;
		const worker = instance.run(() => new Worker(code, { eval: true }));
		onTestFinished(() => worker.terminate());
		return (await once(worker, "message"))[0];
	}

	async function listen() {
		const server = net.createServer((socket) => socket.end()).listen(0, "127.0.0.1");
		await once(server, "listening");
		onTestFinished(() => void server.close());
		const { port } = server.address() as net.AddressInfo;
		return { port, connect: `once(require("net").connect(${port}, "127.0.0.1"), "connect").then(() => "connected")` };
	}

	const runNode = `require("child_process").execFileSync(process.execPath, ["-p", "'ran'"]).toString().trim()`;

	test("is refused, and is a fault although it is caught", async () => {
		const [folder, { port, connect }] = [projectFolder(), await listen()];
		const write = `require("fs").writeFileSync(${JSON.stringify(join(folder, "a"))}, "")`;
		const attempts = {
			[write]: "write-outside",
			[`once(new threads.Worker(${JSON.stringify(write)}, { eval: true }), "exit")`]: "write-outside",
			[`new (require("node:sqlite").DatabaseSync)(${JSON.stringify(join(folder, "a.db"))})`]: "write-outside",
			[runNode]: "unguarded",
			"require('child_process').spawn(process.execPath, ['-v'])": "unguarded",
			[connect]: "unguarded",
			[`fetch("http://127.0.0.1:${port}")`]: "unguarded",
			"require('dns').promises.lookup('localhost')": "unguarded",
			[`require(${JSON.stringify(require.resolve("@node-rs/crc32"))}).crc32("a")`]: "unguarded",
		};
		const instance = asExtension(workspace("disk").itself);
		expect(await attempt(instance, Object.keys(attempts))).toEqual(
			Object.keys(attempts).map(() => "ERR_ACCESS_DENIED"),
		);
		expect(instance.faults.map(({ code }) => code)).toEqual(Object.values(attempts));
		expect(instance.faults[3].message).toContain('unguarded: ["worker_threads"]');
		expect(fs.readdirSync(folder)).toEqual([]);
	});

	test.each([
		[{ names: ["worker_threads"] }, ["ran", "connected"]],
		[{ isNetworkOpen: true }, ["ERR_ACCESS_DENIED", "connected"]],
	])("depends on what the test allows: %o", async (permits, expected) => {
		const instance = asExtension(workspace("disk").itself);
		Object.assign(permitsOf(instance.scope), permits);
		expect(await attempt(instance, [runNode, (await listen()).connect])).toEqual(expected);
	});

	test("in memory is to write, or to look for a file that is there", async () => {
		const instance = asExtension(workspace("memory", { there: "" }).itself);
		await attempt(instance, ['fs.existsSync("absent")', 'fs.existsSync("there")', 'fs.writeFileSync("new", "")']);
		expect(instance.faults).toMatchObject(
			["there", "new"].map((name) => ({ code: "needs-disk", message: expect.stringContaining(`${name}, which`) })),
		);
	});
});

test("an addon that isn't SQLite is refused until the test names it", () => {
	const { run, scope, faults } = asExtension(workspace("disk").itself);
	const { crc32 } = run(() => require("@node-rs/crc32"));
	const sum = crc32("a");

	expect(() => run(() => crc32("a"))).toThrow('unguarded: ["@node-rs/crc32"]');
	permitsOf(scope).names = ["@node-rs/crc32"];
	expect([run(() => crc32("a")), faults.length]).toEqual([sum, 1]);
});

test("WebAssembly gets no folder until the test names node:wasi", () => {
	const { run, scope } = asExtension(workspace("disk").itself);
	const create = (preopens) => run(() => new (require("node:wasi").WASI)({ version: "preview1", preopens }));

	expect(create(undefined).wasiImport).toBeDefined();
	expect(() => create({ "/": realFolder() })).toThrow('unguarded: ["node:wasi"]');
	permitsOf(scope).names = ["node:wasi"];
	expect(create({ "/": realFolder() }).wasiImport).toBeDefined();
});

test("a library may call its addon as it is imported, and the extension's own top level may not", () => {
	const source = `module.exports = require(${JSON.stringify(require.resolve("@node-rs/crc32"))}).crc32("a");`;
	const folder = realFolder({ "node_modules/library/index.js": source, "extension.cjs": source });
	const { run } = asExtension(workspace("disk").itself);
	expect(run(() => require(join(folder, "node_modules/library")))).toBeTypeOf("number");
	expect(() => run(() => require(join(folder, "extension.cjs")))).toThrow("was refused");
});

describe.each([
	{ name: "node:sqlite", open: (path) => new DatabaseSync(path), copy: (database, path) => backup(database, path) },
	{ name: "better-sqlite3", open: require("better-sqlite3"), copy: (database, path) => database.backup(path) },
])("$name", ({ name, open, copy }) => {
	const create = (path) => {
		const database = open(path);
		database.exec("create table notes (text)");
		database.close();
	};

	test.each([
		["the alias home", join(aliasHome, ".pi/a.db"), "~/.pi/a.db"],
		["the developer's Pi folder", join(piFolder, "no such folder/a.db"), "~/.pi/no such folder/a.db"],
		["the working folder", "a.db", "a.db"],
	])("on a path in %s gets the workspace's", (_, path, expected) => {
		const { itself, changes } = workspace("disk", { "~/.pi/no such folder": {} });
		asExtension(itself).run(() => create(path));
		expect(changes().created).toEqual([expected]);
	});

	test("backs up, attaches and vacuums into the workspace", async () => {
		const { itself, changes } = workspace("disk");
		const database = open(":memory:");
		onTestFinished(() => void database.close());
		await asExtension(itself).run(async () => {
			await copy(database, "copy.db");
			database.exec("attach database 'it''s.db' as other; create table other.notes (text)");
			database.prepare("VACUUM other INTO 'vacuumed.db'").run();
			database.prepare("VACUUM other INTO ?").run("bound.db");
			database.prepare("attach :file as :name").run({ file: "named.db", name: "third" });
			database.exec("create table third.notes (text)");
		});
		expect(changes().created).toEqual(["bound.db", "copy.db", "it's.db", "named.db", "vacuumed.db"]);
	});

	test.runIf(name === "node:sqlite")("takes a file: URI for a path", () => {
		const { itself, changes } = workspace("disk");
		const uris = ["file:a%20b.db?mode=rwc", pathToFileURL(join(aliasHome, "c.db")).href, "file:none?mode=memory"];
		asExtension(itself).run(() => uris.forEach(create));
		expect(changes().created).toEqual(["a b.db", "~/c.db"]);
	});

	test("needs disk storage for a file", () => {
		const { run, faults } = asExtension(workspace("memory").itself);
		run(() => create(":memory:"));
		expect(() => run(() => create("a.db"))).toThrow('storage: "disk"');
		expect(faults.map(({ code }) => code)).toEqual(["needs-disk"]);
	});

	test("can read a database outside the workspace, and neither change nor make one", () => {
		const folder = projectFolder();
		create(join(folder, "shipped.db"));
		const { run } = asExtension(workspace("disk").itself);
		const shipped = run(() => open(join(folder, "shipped.db")));
		onTestFinished(() => void shipped.close());
		expect(shipped.prepare("select * from notes").all()).toEqual([]);
		expect(() => shipped.exec("drop table notes")).toThrow("readonly");
		expect(() => run(() => create(join(folder, "new.db")))).toThrow("was refused");
		expect(fs.readdirSync(folder)).toEqual(["shipped.db"]);
	});
});

test.each([
	["the working folder", "a.sock", "a.sock"],
	["the alias home", join(aliasHome, ".pi/a.sock"), "~/.pi/a.sock"],
	["the developer's Pi folder", join(piFolder, "none/a.sock"), "~/.pi/none/a.sock"],
])("a socket file in %s is in the workspace", async (_, path, expected) => {
	needs("socket files");
	const { itself, exists } = workspace("disk", { "~/.pi/none": {} });
	await asExtension(itself).run(async () => {
		await using server = net.createServer((socket) => socket.end()).listen(path);
		await once(server, "listening");
		expect([exists(expected), server.address()]).toEqual([true, path]);
		const clients = [net.connect(path), new net.Socket().connect(path), new net.Socket().connect({ path })];
		await Promise.all(clients.map((client) => once(client.resume(), "end")));
	});
});
