export { checkPackage } from "./check.ts";
export type { CheckOptions } from "./options.ts";
export { type Finding, FindingSchema, type Report, ReportSchema, type Result, ResultSchema } from "./report/schema.ts";
export type { RuleId } from "./rules/ids.ts";
export { CheckError } from "./system/error.ts";
