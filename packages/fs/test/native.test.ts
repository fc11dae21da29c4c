// Workers, SQLite and sockets reach the disk without the patched node:fs.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import { join } from "node:path";
import { backup, DatabaseSync } from "node:sqlite";
import { SHARE_ENV, Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import { machine } from "../src/isolation/machine.ts";
import { asExtension, projectFolder, workspace } from "./support.ts";
import { needs } from "./systems.ts";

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

describe("SQLite", () => {
	const create = (path) => {
		const database = new DatabaseSync(path);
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

	test("backs up into the workspace", async () => {
		const { itself, changes } = workspace("disk");
		using database = new DatabaseSync(":memory:");
		await asExtension(itself).run(() => backup(database, "copy.db"));
		expect(changes().created).toEqual(["copy.db"]);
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
		using shipped = run(() => new DatabaseSync(join(folder, "shipped.db")));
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
