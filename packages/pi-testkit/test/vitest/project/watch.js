// Runs some of the cases in watch mode, runs them again, and prints both outcomes.
import { createVitest } from "vitest/node";

const vitest = await createVitest({ watch: true, reporters: [{}] });
const files = await vitest.globTestSpecifications(["endings", "mocked", "plain", "worker"]);

async function run() {
	const askedAt = Date.now();
	const { testModules } = await vitest.runTestSpecifications(files);
	const all = testModules.flatMap((module) => [...module.children.allTests()]);
	const outcomeOf = (test) => [test.result().state, ...(test.result().errors ?? []).map(({ message }) => message)];
	const outcomes = Object.fromEntries(all.map((test) => [test.name, outcomeOf(test)]));
	return { askedAt, outcomes, ...all.find((test) => test.meta().worker).meta() };
}

await vitest.standalone();
const first = await run();
await new Promise((resolve) => setTimeout(resolve, 3000));
const second = await run();
await vitest.close();
process.exitCode = 0;
console.log(JSON.stringify({ first, second }));
