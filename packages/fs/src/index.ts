export { createPiFs, type PiFs, type PiFsOptions, type Storage } from "./pi-fs.ts";
export { type Files, symlink } from "./workspace/files.ts";
