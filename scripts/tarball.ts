/** `pnpm tarball` packs the kit, and prints the lines that install it in a project. */
import { join } from "node:path";
import { packKit, quoted, ROOT } from "./pack-kit.ts";

const tarball = join(ROOT, "pi-testkit.tgz");
packKit(tarball);

const packages = `${quoted(tarball)} @earendil-works/pi-coding-agent vitest typescript @types/node`;

console.log(`In your project, run one of these:

  npm install -D ${packages}
  pnpm add -D --allow-build='!protobufjs' ${packages}`);
