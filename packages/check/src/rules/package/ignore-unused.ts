import { defineRule } from "../core/rule.ts";

/**
 * A [`pi-testkit-ignore` comment](adopting.md#silence-one-finding) silences nothing. One for a rule that this check
 * leaves out, as `--static` does many, isn't judged. Or package.json ignores a rule that doesn't exist.
 * Fix: remove it, or move the comment to the line above the finding.
 */
export const ignoreUnused = defineRule({ id: "ignore-unused", severity: "note" });
