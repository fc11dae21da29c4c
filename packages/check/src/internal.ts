/** What the command needs. It leaves out the schemas, because TypeBox is slow to import. */
export { checkPackage } from "./check.ts";
export type { CheckOptions } from "./options.ts";
export { formatGithub, formatGithubSummary } from "./report/github.ts";
export { formatPretty } from "./report/pretty.ts";
export { formatJson, printable } from "./report/text.ts";
export { passes } from "./report/verdict.ts";
