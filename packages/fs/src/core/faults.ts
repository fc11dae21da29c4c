/** What code tried to do to the machine, and was refused. The harness makes a `PiTestError` of it. */
export type FileFault =
	| {
			code: "write-outside";
			/** The function of `node:fs`, and the path that it was given. */
			call: string;
			path: string;
			/** What it would have changed on the real disk. */
			target: string;
			/** How the path leaves the workspace. */
			through: keyof typeof WRITE_REMEDIES;
	  }
	| { code: "needs-disk"; user: keyof typeof DISK_USERS; path: string; commandLine?: string }
	| ({ code: "unguarded" } & Unguarded);

/** A call that would reach the machine past the kit. */
export interface Unguarded {
	user: "addon" | "worker" | "function";
	/** What the option `unguarded` knows it by. */
	name: string;
	/** The function that was called. Empty for an addon that is itself a function. */
	call: string;
	/** The test was importing the extension, so there was no instance yet whose options could allow it. */
	isAtImport?: boolean;
}

const WRITE_REMEDIES = {
	link: "The path leads there through a link in the workspace. To change those files, copy them in with fromDisk().",
	temp: "It was there before the test, so it may be in use. Build the path from os.tmpdir(), or pass its folder as env.TMPDIR.",
	other:
		"Build the path from ctx.cwd, os.homedir() or os.tmpdir().\n" +
		"If the extension takes it from process.cwd() as it is imported, give createFakePi the extension's path.",
};

const DISK_USERS = {
	link: "A link on the real disk can't lead to",
	sqlite: "SQLite can't open",
	server: "A server can't listen on",
	program: "A real program can't see",
	subagent: "A child Pi in another process can't see",
	worker: "A worker thread can't see",
	search: "A real program can't see",
};

function describeUnguarded({ user, name, call, isAtImport }: Unguarded): string {
	const what = {
		addon: `The native addon ${name} was called${call && ` (${call})`}, and the kit can't keep it from your files or the network.`,
		worker: `A worker thread called ${call}(), which can't be scripted there.`,
		function: `${name}() is newer than this pi-testkit, which can't keep it from your files.`,
	}[user];
	const first = isAtImport ? "give the extension by path instead of importing it, and " : "";
	return `${what} The call was refused.\nTo let it do all that you can, ${first}pass unguarded: [${JSON.stringify(name)}] to createFakePi.`;
}

export function describeFileFault(fault: FileFault): string {
	if (fault.code === "unguarded") return describeUnguarded(fault);
	if (fault.code === "write-outside") {
		const { call, path, target, through } = fault;
		return `${call}(${JSON.stringify(path)}) would change ${target} on the real disk, and was refused.\n${WRITE_REMEDIES[through]}`;
	}
	const { user, path, commandLine } = fault;
	return (
		`${DISK_USERS[user]} ${path}, which is in memory${commandLine ? `: ${commandLine}` : "."}\n` +
		`Pass storage: "disk" to createFakePi${user === "program" ? ", or script the command with pi.processes.on()" : ""}.`
	);
}
