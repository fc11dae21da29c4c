// Imported in this order on purpose: the extension and Pi come before the kit, as in a test with sorted imports.
import "./early-extension.js";
import "@earendil-works/pi-coding-agent";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createFakePi, piPackage, say, skill } from "pi-testkit";
import early, { configAtImport } from "./early-extension.js";

const kit = piPackage({
	name: "kit",
	pi: { skills: ["skills/*"], extensions: ["index.ts"] },
	files: {
		"skills/fake": skill({ name: "fake", description: "A fake one" }),
		"index.ts": 'export { default } from "./main.js";',
		"main.ts": 'export default (pi) => pi.registerCommand("packaged", { handler() {} });',
	},
});

async function oneInstance(storage, id) {
	const pi = await createFakePi({
		storage,
		extensions: [early],
		tools: ["read", "ls"],
		settings: { packages: ["~/kit"] },
		files: { "~/kit": kit, "~/.pi/agent/config.json": `old ${id}`, [`file-${id}`]: "" },
	});
	try {
		await pi.command(`/swap new-${id}`);
		assert.equal(pi.ui.notifications[0].message, `old ${id}`);
		assert.equal(pi.fs.read("~/.pi/agent/config.json"), `new-${id}`);
		assert(pi.fs.exists(`~/.agents/skills/new-${id}`));
		assert.equal((await pi.callTool("ls", {})).text, `file-${id}`);
		assert.deepEqual(
			pi.resources.commands.map(({ name }) => name),
			["swap", "packaged"],
		);
		assert.deepEqual(pi.resources.diagnostics, []);
		// Pi writes its settings under a lock.
		pi.agentSession.setSteeringMode("all");
		await pi.session.reload();
		assert.match(pi.fs.read("~/.pi/agent/settings.json"), /steeringMode/);
		const seen = JSON.stringify([
			await pi.callTool("read", { path: join(process.env.CANARY_HOME, ".pi/agent/auth.json") }),
			await pi.prompt("Hello", [say("Hi")]),
		]);
		assert.match(seen, /A fake one/);
		assert.doesNotMatch(seen, /canary text/);
	} finally {
		await pi.dispose();
	}
}

export function defineTests(test) {
	test("instances keep to their own files", async () => {
		await Promise.all(["memory", "disk", "memory", "disk"].map(oneInstance));
	});

	test("the test's own code can't read Pi's real folder", () => {
		assert.throws(() => readFileSync(join(process.env.CANARY_HOME, ".pi/agent/auth.json")), { code: "ENOENT" });
	});

	test("only register guards what runs before the kit is imported", () => {
		assert.equal(configAtImport, process.env.EXPECTED_AT_IMPORT);
	});
}
