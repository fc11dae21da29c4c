import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { createFolder } from "./project.ts";

export interface Registry extends AsyncDisposable {
	url: string;
	/** An .npmrc that sends every request here. */
	npmrc: string;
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

	return {
		url: `http://${host}/`,
		npmrc: `registry=http://${host}/\n@pi-testkit:registry=http://${host}/\n//${host}/:_authToken=anonymous\n`,
		[Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
	};
}
