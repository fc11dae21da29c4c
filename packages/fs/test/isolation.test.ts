import fs from "node:fs";
import os from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { symlink } from "../src/index.ts";
import { machine } from "../src/isolation/machine.ts";
import { asExtension, projectFolder, realFolder, STORAGES, workspace } from "./support.ts";
import { needs } from "./systems.ts";

describe.each(STORAGES)("an extension with a workspace in %s", (storage) => {
	test.each(
		Object.entries({
			writeFile: (path) => fs.writeFileSync(path, ""),
			appendFile: (path) => fs.promises.appendFile(path, "more"),
			open: (path) => fs.promises.open(path, "r+"),
			stream: (path) => new Promise((_, reject) => fs.createWriteStream(path).on("error", reject)),
			truncate: (path) => fs.truncateSync(path),
			chmod: (path) => fs.chmodSync(path, 0o600),
			unlink: (path) => new Promise((_, reject) => fs.unlink(path, reject)),
			rm: (path) => fs.rmSync(dirname(path), { recursive: true }),
			mkdir: (path) => fs.mkdirSync(`${path}-new/sub`, { recursive: true }),
			mkdtemp: (path) => fs.mkdtempSync(path),
			"rename away": (path, own) => fs.renameSync(path, own),
			"rename over": (path, own) => fs.renameSync(own, path),
			copyFile: (path, own) => fs.copyFileSync(own, path),
			cp: (path, own) => fs.promises.cp(own, path),
			symlink: (path, own) => fs.symlinkSync(own, `${path}-link`),
			link: (path, own) => fs.linkSync(path, `${own}-link`),
		}),
	)("can't change the real disk with %s", async (_, change) => {
		const folder = projectFolder();
		fs.writeFileSync(join(folder, "kept"), "kept");
		const { itself, at } = workspace(storage, { own: "own" });
		const { run, faults } = asExtension(itself);
		await expect(run(async () => change(join(folder, "kept"), at("own")))).rejects.toThrow(
			"Build the path from ctx.cwd",
		);
		expect(faults.map(({ code }) => code)).toEqual(["write-outside"]);
		expect([fs.readdirSync(folder), fs.readFileSync(join(folder, "kept"), "utf8")]).toEqual([["kept"], "kept"]);
	});

	test("can't write through a link, even one that leads nowhere yet", () => {
		if (storage === "disk") needs("links");
		const real = realFolder({ a: "kept" });
		const { itself, at } = workspace(storage, { folder: symlink(real), dangling: symlink(join(real, "new")) });
		const { run, faults } = asExtension(itself);
		for (const path of ["folder/a", "dangling"]) {
			expect(() => run(() => fs.writeFileSync(at(path), ""))).toThrow("through a link");
		}
		run(() => fs.rmSync(at("folder"), { recursive: true }));
		expect([faults.length, fs.readdirSync(real)]).toEqual([2, ["a"]]);
	});

	test("may read the real disk, and write to the temp folder and to devices", () => {
		const temp = realFolder();
		const { run, faults } = asExtension(workspace(storage).itself);
		run(() => {
			fs.writeFileSync(join(temp, "copy"), fs.readFileSync(import.meta.filename));
			fs.writeFileSync(os.devNull, "");
			fs.mkdirSync(import.meta.dirname, { recursive: true });
		});
		expect([faults, fs.readdirSync(temp)]).toEqual([[], ["copy"]]);
	});

	test("reads its own Pi folder through a link on the real disk to the developer's", ({ onTestFinished }) => {
		needs("links");
		const [developers, folder] = [realFolder({ "auth.json": "real" }), realFolder()];
		fs.symlinkSync(developers, join(folder, "link"), "junction");
		const { privateFolders } = machine();
		Object.assign(machine(), { privateFolders: [...privateFolders, { real: developers, inHome: ".pi" }] });
		onTestFinished(() => void Object.assign(machine(), { privateFolders }));
		const { run } = asExtension(workspace(storage, { "~/.pi/auth.json": "fake" }).itself);
		expect(run(() => fs.readFileSync(join(folder, "link/auth.json"), "utf8"))).toBe("fake");
	});

	test("has the fake home, also by a path computed before there was one", () => {
		const early = join(os.homedir(), "config");
		const [one, two] = [workspace(storage), workspace(storage)];
		for (const { itself, home } of [one, two]) {
			asExtension(itself).run(() => {
				expect([os.homedir(), os.userInfo().homedir]).toEqual([home, home]);
				fs.writeFileSync(early, home);
			});
		}
		expect([one.read("~/config"), two.read("~/config")]).toEqual([one.home, two.home]);
		two.dispose();
		expect(fs.readFileSync(early, "utf8")).toBe(one.home);
	});

	test("has its own home by a path that a dependency kept from a disposed workspace", () => {
		const [first, second] = [workspace(storage), workspace(storage)];
		first.dispose();
		asExtension(second.itself).run(() => fs.writeFileSync(join(first.home, "config"), ""));
		expect([second.changes().created, fs.existsSync(first.home)]).toEqual([["~/config"], false]);
	});

	test("finds no context file or repository above its home", () => {
		const { itself, home } = workspace(storage);
		const above = ["AGENTS.md", "CLAUDE.md", ".git", ".agents"].map((name) => join(dirname(home), name));
		if (storage === "disk") for (const path of above) fs.writeFileSync(path, "");
		asExtension(itself).run(() => {
			for (const path of [...above, "/dev/null/AGENTS.md", "/dev/null/package.json"]) {
				expect(() => fs.statSync(path)).toThrow("ENOENT");
			}
		});
	});
});

test("what only a real folder can do is a needs-disk fault", () => {
	const { itself, cwd } = workspace("memory");
	const link = join(realFolder(), "link");
	const { run, faults } = asExtension(itself);
	expect(() => run(() => fs.symlinkSync(cwd, link))).toThrow('storage: "disk"');
	expect(faults.map(({ code }) => code)).toEqual(["needs-disk"]);
});

test("the process leaves a workspace that is removed", () => {
	const before = process.cwd();
	const { cwd, dispose } = workspace("disk");
	process.chdir(cwd);
	dispose();
	expect(process.cwd()).toBe(before);
});
