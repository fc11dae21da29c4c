import { test } from "vitest";

test("tells of its worker", ({ task }) => {
	const variables = Object.keys(process.env).sort();
	task.meta.worker = { bornAt: performance.timeOrigin, pid: process.pid };
	task.meta.launch = { argv: process.argv, execArgv: process.execArgv, variables };
});
