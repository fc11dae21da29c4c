/**
 * A worker thread or a native addon can reach the disk, programs and the network past the harness, and the explorer
 * gives a package made-up input. So a worker runs under Node's permission model, and an addon is not loaded.
 */
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import threads from "node:worker_threads";
import { createScopeSlot, patch, processWide, type Scope, withPrelude } from "@pi-testkit/fs/internal";

type Unguarded = "a native addon" | "a worker thread's use of the machine";

/** Told of each attempt. It returns whether the attempt is the package's, and so is confined. */
type Guard = (what: Unguarded) => boolean;

const guards = createScopeSlot<{ guard: Guard; folders: () => string[] }>("confinement");

/** Runs in the worker, as text. The permission model covers the network only from Node 25. */
function closeNetwork(): void {
	const { Socket, Server } = process.getBuiltinModule("node:net");
	const dgram = process.getBuiltinModule("node:dgram");
	const dns = process.getBuiltinModule("node:dns");
	const closed = (): Error => Object.assign(new Error("The explorer's network is closed."), { code: "ENETUNREACH" });
	function refuse(): never {
		throw closed();
	}
	Socket.prototype.connect = function connect() {
		process.nextTick(() => this.destroy(closed()));
		return Object.assign(this, { connecting: true });
	};
	const resolvers = [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype];
	for (const owner of [...resolvers, dgram.Socket.prototype, Server.prototype]) {
		for (const name of Object.getOwnPropertyNames(owner))
			if (/^(lookup|resolve|reverse|send|connect$|bind$|listen$)/.test(name)) Reflect.set(owner, name, refuse);
	}
	process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

export class AddonRefused extends Error {
	constructor() {
		super("The explorer loads no native addon.");
	}
}

function patchUnguarded(): void {
	patch(process, "dlopen", "confinement", (real, args) => {
		if (guards.current()?.guard("a native addon")) throw new AddonRefused();
		return real(...args);
	});
	patch(threads as object, "Worker", "confinement", (real, args) => {
		const { guard, folders } = guards.current() ?? {};
		if (!folders || !guard?.("a worker thread's use of the machine")) return real(...args);
		const [script, options] = withPrelude(args, () => `(${closeNetwork})()`);
		const own = (options.execArgv ?? []).filter((option) => !option.startsWith("--allow-"));
		const writable = folders().map((folder) => `--allow-fs-write=${folder}`);
		return real(script, { ...options, execArgv: [...own, "--permission", "--allow-fs-read=*", ...writable] });
	});
	syncBuiltinESMExports();
}

export function confine(scope: Scope, guard: Guard): void {
	processWide("confinement", patchUnguarded);
	guards.set(scope, { guard, folders: () => [scope.fs.home, tmpdir()] });
}
