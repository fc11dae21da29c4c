import { httpError, say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import acme from "../src/index.ts";

// Pi's own provider code runs, and the kit answers its HTTP request from the script.
const options = { extensions: [acme], model: "acme/acme-chat", env: { ACME_API_KEY: "from-env" } };

test("a prompt goes to Acme with the key, in the form that Acme takes", async ({ createPi }) => {
	const pi = await createPi(options);

	const run = await pi.prompt("Hello", [say("Hi")]);

	expect(run.text).toBe("Hi");
	expect(pi.model.requests[0]?.wire).toMatchObject({
		url: "https://api.acme.test/v1/chat/completions",
		headers: { authorization: "Bearer from-env" },
		body: { model: "acme-chat", max_tokens: 8192 },
	});
});

test("a key that was saved with /login comes first", async ({ createPi }) => {
	const pi = await createPi({ ...options, auth: { acme: { type: "api_key", key: "saved" } } });

	await pi.prompt("Hello", [say("Hi")]);

	expect(pi.model.requests[0]?.wire?.headers.authorization).toBe("Bearer saved");
});

test("when Acme refuses a long conversation, Pi compacts it and tries again", async ({ createPi }) => {
	const pi = await createPi({ ...options, settings: { compaction: { keepRecentTokens: 1 } } });

	const refusal = httpError(400, { body: '{ "error": { "message": "ACME_INPUT_LIMIT" } }' });
	const run = await pi.prompt("Hello", [refusal, say("A summary"), say("Done")]);

	expect(run.text).toBe("Done");
	expect(pi.session.entries).toContainEqual(expect.objectContaining({ type: "compaction" }));
});
