/** Pi keeps only the message of what an extension throws as it loads. The debugger still sees the stack. */
export async function stacksThrownDuring(work: () => Promise<unknown>): Promise<string[]> {
	const { Session } = await import("node:inspector");
	const stacks: string[] = [];
	const session = new Session();
	session.connect();
	session.on("Debugger.paused", ({ params }) => {
		stacks.push(String((params.data as { description?: string } | undefined)?.description));
		session.post("Debugger.resume");
	});
	session.post("Debugger.enable");
	session.post("Debugger.setPauseOnExceptions", { state: "all" });
	try {
		await work();
		return stacks;
	} finally {
		session.disconnect();
	}
}
