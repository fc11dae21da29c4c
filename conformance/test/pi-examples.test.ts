import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createFakePi, say } from "@pi-testkit/harness";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { piExample } from "../src/paths.ts";

/** The examples that can't run, with the fault that says why. */
const CANNOT_RUN = {
	"file-trigger.ts": { code: "handler-error", message: expect.stringMatching(/ENOENT.*agent-trigger\.txt/) },
	gondolin: { code: "load-failed", message: expect.stringContaining("'@earendil-works/gondolin'") },
	sandbox: { code: "load-failed", message: expect.stringContaining("'@anthropic-ai/sandbox-runtime'") },
};

async function run(name: string) {
	// notify.ts would raise a desktop notification through the terminal.
	const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
	onTestFinished(() => write.mockRestore());
	const pi = await createFakePi({
		extensions: [piExample(name)],
		// provider-payload.ts writes its log there, and doesn't make the folder.
		files: { ".pi": {} },
		setup({ processes }) {
			processes.on("git", { stderr: "fatal: not a git repository", code: 128 });
			processes.on("osascript", { stdout: "true" });
		},
	});
	const { text } = await pi.prompt("Hello", [say("Hi.")]).finally(pi.dispose);
	return { text, lastEvent: pi.eventLog.at(-1).type, errors: pi.errors };
}

const names = readdirSync(piExample()).filter((name) => name !== "README.md");

test.each(names.filter((name) => !(name in CANNOT_RUN)))(
	"%s loads, starts, takes a prompt and shuts down",
	async (name) => {
		expect(await run(name)).toEqual({ text: "Hi.", lastEvent: "session_shutdown", errors: [] });
	},
);

describe.each(names.filter((name) => name in CANNOT_RUN))("%s", (name) => {
	// Where that file exists, the example runs, and empties it.
	test.skipIf(name === "file-trigger.ts" && existsSync("/tmp/agent-trigger.txt"))("can't run", async () => {
		await expect(run(name)).rejects.toMatchObject(CANNOT_RUN[name]);
	});

	test("is listed in the docs", () => {
		expect(readFileSync(new URL("../../docs/compatibility.md", import.meta.url), "utf8")).toContain(`\`${name}\``);
	});
});
