// An extension that works out its paths at import, as many published ones do.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const CONFIG = join(homedir(), ".pi", "agent", "config.json");
const SKILLS = join(process.env.HOME, ".agents", "skills");
const readConfig = () => (existsSync(CONFIG) ? readFileSync(CONFIG, "utf8") : "none");

export const configAtImport = readConfig();

export default function early(pi) {
	pi.registerCommand("swap", {
		async handler(text, ctx) {
			ctx.ui.notify(readConfig());
			writeFileSync(CONFIG, text);
			mkdirSync(join(SKILLS, text), { recursive: true });
		},
	});
}
