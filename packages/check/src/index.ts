export { checkPackage } from "./check.ts";
export { CheckError } from "./error.ts";
export type { CheckOptions } from "./options.ts";
export { type Finding, FindingSchema, type Report, ReportSchema, type Result, ResultSchema } from "./report/schema.ts";
export type { RuleId } from "./rules/ids.ts";
