import { start } from "../support.ts";

/** An instance, with a way to run any function as the code of an extension's command. */
export async function startWithProbe(options = {}) {
	let job = async (_pi, _ctx) => {};
	function probe(pi) {
		pi.registerCommand("probe", { handler: (_args, ctx) => job(pi, ctx) });
	}
	const pi = await start({ ...options, extensions: [probe] });
	async function asExtension(work) {
		let result: unknown;
		job = async (api, ctx) => {
			result = await work(api, ctx);
		};
		await pi.command("/probe");
		return result;
	}
	return { pi, asExtension };
}

/** All that a child tells its parent, once it has closed. */
export function observe(child) {
	const seen = { events: [], stdout: "", stderr: "", hasPid: child.pid !== undefined };
	for (const name of ["stdout", "stderr"]) child[name]?.setEncoding("utf8").on("data", (text) => (seen[name] += text));
	child.on("spawn", () => seen.events.push("spawn"));
	child.on("error", ({ name, code, syscall, message }) => seen.events.push({ name, code, syscall, message }));
	child.on("exit", (...args) => seen.events.push(["exit", ...args]));
	return new Promise((resolve) => {
		child.on("close", (...close) => {
			const { exitCode, signalCode, killed } = child;
			resolve({ ...seen, close, exitCode, signalCode, killed, pipes: child.stdio.map(Boolean) });
		});
	});
}
