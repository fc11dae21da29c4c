/**
 * Formats stdin with the project's Prettier, 2 or 3. Its last line is an `Outcome` as JSON, or with exit code 1 the
 * reason for a failure. It uses the API, since the command line of Prettier 2 reads only one ignore file.
 */
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";

const [installed, file, ...ignoreFiles] = process.argv.slice(2);

async function format(text) {
	const prettier = createRequire(import.meta.url)(installed);
	for (const ignorePath of ignoreFiles) {
		if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return { kind: "skipped" };
	}
	const config = (await prettier.resolveConfig(file, { editorconfig: true })) ?? {};
	const { inferredParser } = await prettier.getFileInfo(file, { plugins: config.plugins });
	if (!config.parser && !inferredParser) return { kind: "skipped" };

	try {
		return { kind: "formatted", text: await prettier.format(text, { ...config, filepath: file }) };
	} catch (error) {
		if (!error.loc) throw error;
		return { kind: "syntax-error", message: error.message.split("\n")[0] };
	}
}

// It exits by itself, because a plugin can leave a timer or a thread running.
const finish = (line, code) => process.stdout.write(`\n${line}`, () => process.exit(code));

try {
	finish(JSON.stringify(await format(String(await buffer(process.stdin)))), 0);
} catch (error) {
	finish(String(error.message).replace(/\s+/g, " "), 1);
}
