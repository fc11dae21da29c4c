/** Reading an extension's source. It is an entry of its own, because the parser takes time to import. */
export { type BuiltFile, readBuiltFile } from "./core/origin/source-maps.ts";
export * from "./core/source/guards.ts";
export * from "./core/source/tree.ts";
export { parseShell } from "./world/processes/shell.ts";
