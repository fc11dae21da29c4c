/** `pnpm picture`: writes docs/screen.svg, or the file that is named, from a real run. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playScene, SIZE } from "./scene.ts";
import { toSvg } from "./svg.ts";

const [path = join(import.meta.dirname, "../../docs/screen.svg")] = process.argv.slice(2);
const { screen } = await playScene({ theme: "dark" });
writeFileSync(path, toSvg(screen, SIZE, "Pi's real screen in a test, at plan-gate's dialog"));
console.log(`Wrote ${path}`);
