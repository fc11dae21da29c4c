/** The entry of a spare worker: the kit with its Pi, and then vitest's own entry. Messages from vitest wait for that. */
import "../index.ts";
import { pathToFileURL } from "node:url";
import { ENTRY_VARIABLE } from "./spare-workers.ts";

const entry = process.env[ENTRY_VARIABLE] as string;
delete process.env[ENTRY_VARIABLE];
process.argv[1] = entry;
await import(pathToFileURL(entry).href);
