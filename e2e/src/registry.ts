import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { createFolder } from "./project.ts";

export interface Registry extends AsyncDisposable {
	url: string;
	/** The environment of a new user who knows of no registry but this one. */
	newUser(): NodeJS.ProcessEnv & { HOME: string };
}

/** An empty Verdaccio on loopback. It has no uplink, so it neither fetches from nor passes on to another registry. */
export async function startRegistry(): Promise<Registry> {
	const folder = createFolder();
	const app = (await runServer({
		self_path: folder,
		storage: join(folder, "storage"),
		uplinks: {},
		packages: { "**": { access: "$all", publish: "$all" } },
		web: { enable: false },
		log: { type: "stdout", level: "fatal" },
	} as never)) as Server;
	const server = app.listen(0, "127.0.0.1");
	await once(server, "listening");
	const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
	const npmrc = `registry=http://${host}/\n@pi-testkit:registry=http://${host}/\n//${host}/:_authToken=anonymous\n`;

	return {
		url: `http://${host}/`,
		newUser() {
			const unset = Object.keys(process.env).filter((name) => /^(p?npm_config_|XDG_|PI_)/i.test(name));
			return { ...Object.fromEntries(unset.map((name) => [name, undefined])), HOME: createFolder({ ".npmrc": npmrc }) };
		},
		[Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
	};
}
