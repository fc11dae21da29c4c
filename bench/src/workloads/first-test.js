// JavaScript, so that Node's type stripper isn't loaded on one side only.
import assert from "node:assert/strict";
import { createFakePi, say } from "pi-testkit";

const pi = await createFakePi();
assert.equal((await pi.prompt("Hello", [say("Hi")])).text, "Hi");
await pi.dispose();
