import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createSync } from "tar";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { needs } from "../../fs/test/systems.ts";
import { under } from "./fixtures.ts";

/**
 * Points npm at a registry on loopback while the test file runs. It serves the files in `published`, by name, each as
 * version 1.0.0, and hangs up on the name "down". Returns the names that it is asked for.
 */
export function useRegistry(published, write) {
	const asked = [];
	const registry = createServer((request, response) => {
		const [, name, tarball] = request.url.split("/");
		asked.push(name);
		if (name === "down") return request.socket.destroy();
		if (!published[name]) return response.writeHead(404).end("{}");
		if (tarball) {
			const folder = write(under("package", published[name]));
			createSync({ file: join(folder, "p.tgz"), cwd: folder, gzip: true }, ["package"]);
			return response.end(readFileSync(join(folder, "p.tgz")));
		}
		const version = {
			...JSON.parse(published[name]["package.json"]),
			dist: { tarball: `http://${request.headers.host}/${name}/p.tgz` },
		};
		response.end(JSON.stringify({ name, "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": version } }));
	});

	beforeAll(async () => {
		await once(registry.listen(0, "127.0.0.1"), "listening");
		vi.stubEnv("npm_config_registry", `http://127.0.0.1:${registry.address().port}`);
		vi.stubEnv("npm_config_noproxy", "127.0.0.1");
		vi.stubEnv("npm_config_cache", write());
	});

	beforeEach(() => needs("git and npm"));

	afterAll(() => {
		vi.unstubAllEnvs();
		registry.close();
	});
	return asked;
}
