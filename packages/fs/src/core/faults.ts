/** What code tried to do with files, and was refused. The harness makes a `PiTestError` of it. */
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
	| { code: "needs-disk"; user: keyof typeof DISK_USERS; path: string; commandLine?: string };

const WRITE_REMEDIES = {
	link: "The path leads there through a link in the workspace. To change those files, copy them in with fromDisk().",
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
	search: "A real program can't see",
};

export function describeFileFault(fault: FileFault): string {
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
