/** Puts the manual in the tarball. It is written at the repository's root. */
import { cpSync, rmSync } from "node:fs";

rmSync("docs", { recursive: true, force: true });
for (const path of ["README.md", "docs"]) cpSync(`../../${path}`, path, { recursive: true });
