// What the `pi` command loads, with the cache that it uses. The kit can't run on it: see docs/performance.md.
import { enableCompileCache } from "node:module";

enableCompileCache();
await import(new URL("bundle/index.js", import.meta.resolve("@earendil-works/pi-coding-agent")));
