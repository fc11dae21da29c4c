/** `pnpm tarball` packs the kit, and prints the lines that install it in a project. */
import { packKit } from "./pack-kit.ts";

/** Quoted for the user's shell, unless it needs no quotes. */
function quoted(path: string): string {
	if (/^[\w./:-]+$/.test(path)) return path;
	return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

const packages = `${quoted(packKit())} @earendil-works/pi-coding-agent vitest`;

console.log(`In your project, run one of these:

  npm install -D ${packages}
  pnpm add -D --allow-build='!esbuild,!protobufjs' ${packages}`);
