export { fromDisk } from "./builders/from-disk.ts";
export { promptTemplate, skill } from "./builders/markdown.ts";
export { piPackage } from "./builders/package.ts";
export { theme } from "./builders/theme.ts";
export type { FileFault } from "./core/faults.ts";
export { type Files, symlink } from "./core/files.ts";
export type { FileWrite, PiFs, Storage } from "./core/types.ts";
export { createPiFs, type PiFsOptions } from "./workspace/create.ts";
