export { fromDisk } from "./builders/from-disk.ts";
export { promptTemplate, skill } from "./builders/markdown.ts";
export { piPackage } from "./builders/package.ts";
export { theme } from "./builders/theme.ts";
export { createPiFs, type PiFs, type PiFsOptions, type Storage } from "./pi-fs.ts";
export { type Files, symlink } from "./workspace/files.ts";
