/** The search and its rules. They work on plain data, and `./run` is what makes that data from a Pi. */
export { distinct, printValue } from "./core/data.ts";
export * from "./core/finding.ts";
export { type Conditions, type Input, phraseOf, type Step } from "./core/input.ts";
export { printStep, toTraceFinding } from "./core/print.ts";
export { PROMPT } from "./core/project.ts";
export { createOutcome, createRegistry, type Outcome, type Place, type Run, type Runner } from "./core/run.ts";
export { RULES } from "./rules/index.ts";
export { holdsFor } from "./rules/titles.ts";
export type { Coverage } from "./search/coverage.ts";
export type { Exercised } from "./search/exercised.ts";
export { adopt } from "./search/findings.ts";
export { type Exploration, search } from "./search/index.ts";
