import { execFileSync, execSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { faultOf, start } from "../support.ts";
import { observe, startWithProbe } from "./support.ts";

describe("matching", () => {
	test.for([
		["git", "git", ["status"], true],
		["git status", "/usr/bin/git", ["status", "-s"], true],
		["/usr/bin/git", "/usr/bin/git", [], true],
		["git stat", "git", ["status"], false],
		["git", "gitk", [], false],
		["git commit -m 'a b'", "git", ["commit", "-m", "a b"], true],
		["npm test", "bash", ["-lc", "npm test && echo done"], true],
		["bash", "/bin/bash", ["-c", "ls"], true],
		["dir", "C:\\Windows\\cmd.exe", ["/d", "/s", "/c", '"dir /b"'], true],
		[/^git .*-s$/g, "git", ["status", "-s"], true],
	])("%s against %s %j", async ([pattern, command, args, matches]) => {
		const { processes, api } = await start();
		processes.on(/(?:)/, { code: 1 });
		processes.on(pattern, {});
		const codes = [(await api.exec(command, args)).code, (await api.exec(command, args)).code];
		expect(codes).toEqual(matches ? [0, 0] : [1, 1]);
	});

	test("a bad command or reply is refused at once", async () => {
		const { on, allow } = (await start()).processes;
		expect(() => allow("")).toThrow(/processes.allow takes a command's first words/);
		expect(() => on(["git"], {})).toThrow(/It got \[ 'git' \]/);
		expect(() => on("git", { exitCode: 1 })).toThrow(/exitCode: 1 } is not a process reply/);
		expect(() => on("git", "main")).toThrow(/"main" is not a process reply/);
	});
});

describe("a reply function", () => {
	test("sees the call and may write files", async () => {
		const { pi, asExtension } = await startWithProbe();
		pi.processes.on("fmt", ({ args, input, env }) => pi.fs.write(args[0], input + env.STYLE));
		await asExtension((_pi, { cwd }) =>
			execFileSync("fmt", ["a b.txt"], { cwd, input: "中文", env: { STYLE: "a=b" } }),
		);

		expect(pi.fs.read("a b.txt")).toBe("中文a=b");
		expect(pi.processes.calls).toEqual([
			{ commandLine: "fmt 'a b.txt'", command: "fmt", args: ["a b.txt"], cwd: pi.fs.cwd, input: "中文" },
		]);
	});

	test("streams until the child is killed", async () => {
		const { pi, asExtension } = await startWithProbe();
		let stopped: AbortSignal;
		pi.processes.on("tail", async (_call, { stdout, signal }) => {
			stopped = signal;
			for (let line = 1; ; line++) {
				stdout.write(`${line}\n`);
				await sleep(1, undefined, { signal });
			}
		});
		const seen = await asExtension(() => {
			const child = spawn("tail");
			child.stdout.on("data", (chunk) => chunk.includes("3") && child.kill());
			return observe(child);
		});
		expect(seen).toMatchObject({ stdout: expect.stringMatching(/^1\n2\n3\n/), close: [null, "SIGTERM"] });
		expect(stopped.reason).toBe("SIGTERM");
	});

	test("is the test's code, while the listeners that it feeds stay the extension's", async () => {
		const { pi, asExtension } = await startWithProbe();
		pi.processes.on("ask", (_call, { stdin, stdout }) => {
			stdin.on("data", () => stdout.write(String(process.env.HOME)));
			return { running: true };
		});
		const homes = await asExtension(async () => {
			const child = spawn("ask");
			await sleep(5);
			child.stdin.write("?");
			const homes = await new Promise((resolve) =>
				child.stdout.on("data", (home) => resolve([`${home}`, process.env.HOME])),
			);
			child.kill();
			return homes;
		});
		expect(homes).toEqual([String(process.env.HOME), pi.fs.home]);
	});

	test.for([
		["throws", () => JSON.parse("{"), /JSON/],
		["returns something else", () => "main", /"main" is not a process reply/],
		["is async for a synchronous call", async () => ({}), /can't wait for a promise/],
		["never ends a synchronous call", () => ({ running: true }), /has no timeout/],
	])("that %s is a fault", async ([, reply, message]) => {
		const { pi, asExtension } = await startWithProbe();
		pi.processes.on("git", reply);
		const fault = await faultOf(asExtension(() => execSync("git branch")));
		expect(fault).toMatchObject({ code: "script-invalid", message: expect.stringMatching(message) });
	});

	test("that rejects is a fault", async () => {
		const { pi, asExtension } = await startWithProbe();
		pi.processes.on("git", () => Promise.reject(new Error("no")));
		expect((await faultOf(asExtension((api) => api.exec("git", [])))).message).toBe("The reply to `git` failed: no");
	});
});

test("the messages to a forked child are its input", async () => {
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on(/worker\.js/, {});
	await asExtension(() => {
		const child = fork("worker.js");
		child.send({ job: 1 });
		return once(child, "disconnect");
	});
	expect(pi.processes.calls[0].input).toBe('{"job":1}\n');
});

describe("an unscripted command", () => {
	test("is one fault, which shows the line and the remedies", async () => {
		const { pi, asExtension } = await startWithProbe();
		pi.processes.on("git status", {});
		const fault = await faultOf(asExtension(() => void spawn("git", ["push", "--force"])));
		await pi.dispose();

		expect(pi.errors.map(({ code }) => code)).toEqual(["process-unscripted"]);
		expect(fault.message).toMatchInlineSnapshot(`
			"probe ran a command that is not scripted: git push --force
			Scripted so far: "git status".
			Script it before the call: pi.processes.on("git push", { stdout: "" })
			Or let the real program run: pi.processes.allow("git push")"
		`);
	});

	test("is cut short if it is very long", async () => {
		const pi = await start();
		const { message } = await faultOf(pi.callTool("bash", { command: `pi --prompt ${"word ".repeat(500)}` }));
		expect(message).toContain("… (all of it is in pi.processes.calls)\nScripted so far");
		expect(message.length).toBeLessThan(1000);
	});

	test("is a missing program where the fault is allowed", async () => {
		const { api } = await start({ allowFaults: ["process-unscripted"] });
		expect(await api.exec("git", [])).toMatchObject({ code: 1 });
	});
});

describe("real programs", () => {
	beforeEach(() => needs("POSIX programs"));
	test("an allowed one runs on disk, with the instance's environment", async () => {
		const pi = await start({ storage: "disk", files: { "a.txt": "real" }, env: { WORD: "given" } });
		pi.processes.allow("cat");
		pi.processes.allow("printenv");
		expect((await pi.callTool("bash", { command: "cat a.txt" })).text).toBe("real");
		expect((await pi.api.exec("printenv", ["HOME", "WORD"])).stdout).toBe(`${pi.fs.home}\ngiven\n`);
	});

	test("an allowed one never starts in the folder that the tests run in", async () => {
		const { pi, asExtension } = await startWithProbe({ storage: "disk", files: { src: {} } });
		pi.processes.allow("pwd");
		const folders = await asExtension(async () => [
			...[undefined, process.cwd(), ".", "src"].map((cwd) => execFileSync("pwd", { cwd, encoding: "utf8" })),
			(await observe(spawn("pwd"))).stdout,
		]);
		const { cwd } = pi.fs;
		expect(folders).toEqual([cwd, cwd, cwd, `${cwd}/src`, cwd].map((folder) => `${folder}\n`));
		expect(pi.processes.calls[0].cwd).toBe(cwd);

		const inMemory = await startWithProbe();
		inMemory.pi.processes.allow("pwd");
		expect(await faultOf(inMemory.asExtension(() => execFileSync("pwd", { stdio: "pipe" })))).toMatchObject({
			code: "needs-disk",
		});
	});

	test("an allowed one in memory names disk storage", async () => {
		const pi = await start();
		pi.processes.allow("ls");
		const fault = await faultOf(pi.callTool("bash", { command: "ls" }));
		expect(fault).toMatchObject({ code: "needs-disk", message: expect.stringContaining('storage: "disk"') });
	});

	test.for([
		"echo a; touch b",
		"echo a && touch b",
		"echo $(touch b)",
		'echo "`touch b`"',
		"echo a > b",
		"echo\ntouch b",
	])("allowing echo does not allow %j", async (command) => {
		const pi = await start({ storage: "disk" });
		pi.processes.allow("echo");
		expect((await pi.callTool("bash", { command: `echo "a;" 'b|c' 2>&1` })).text).toBe("a; b|c\n");
		expect(await faultOf(pi.callTool("bash", { command }))).toMatchObject({
			code: "process-unscripted",
			message: expect.stringContaining("allowing its first words doesn't cover it"),
		});
		expect(pi.fs.exists("b")).toBe(false);

		pi.processes.allow(command);
		await pi.callTool("bash", { command });
		expect(pi.fs.exists("b")).toBe(true);
	});

	test("the test's own are left alone", async () => {
		const pi = await start();
		pi.processes.on(/(?:)/, { stdout: "fake" });
		expect(execSync("echo $HOME", { encoding: "utf8" })).toBe(`${process.env.HOME}\n`);
		expect(pi.processes.calls).toEqual([]);
	});

	test("a signal to a process that is not the instance's child is sent only if kill is allowed", async ({
		onTestFinished,
	}) => {
		const bystander = spawn("sleep", ["60"]);
		onTestFinished(() => void bystander.kill());
		const { pi, asExtension } = await startWithProbe();

		const fault = await faultOf(asExtension(() => process.kill(bystander.pid, "SIGKILL")));
		expect(fault.message).toContain(`not scripted: kill -SIGKILL ${bystander.pid}`);
		pi.processes.on("kill", {});
		expect(await asExtension(() => process.kill(bystander.pid, "SIGKILL"))).toBe(true);

		pi.processes.allow("kill");
		const exit = once(bystander, "exit");
		await asExtension(() => process.kill(bystander.pid, "SIGINT"));
		expect(await exit).toEqual([null, "SIGINT"]);
	});
});

test("sixteen instances at once share no command", async () => {
	const names = Array.from({ length: 16 }, (_, index) => `instance-${index}`);
	const seen = await Promise.all(
		names.map(async (name) => {
			const pi = await start({ env: { NAME: name } });
			pi.processes.on("whoami", ({ env }) => ({ stdout: `${name} ${env.NAME}` }));
			const { text } = await pi.callTool("bash", { command: `whoami ${name}` });
			return [text, pi.processes.calls.map(({ commandLine }) => commandLine)];
		}),
	);
	expect(seen).toEqual(names.map((name) => [`${name} ${name}`, [`whoami ${name}`]]));
});
