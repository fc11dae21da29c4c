/** What providers make of a package's tools, by the harness's one validator. */
import type { findToolRefusals } from "@pi-testkit/harness/internal";
import type { Registration } from "../../running/types.ts";
import type { Problem, Subject } from "../core/rule.ts";

export type Verdict = Awaited<ReturnType<typeof findToolRefusals>>;
type Refusal = Verdict["refusals"][number];

/** Undefined for a tool that Pi keeps from providers. */
export function verdictOn({ inventory }: Subject, { name, tool }: Registration): Verdict | undefined {
	return tool?.reach === "declared" || tool?.reach === "searched" ? inventory?.verdicts?.get(name) : undefined;
}

/** A name that one provider refuses is a warning of tool-schema. One that more refuse is an error of tool-invalid. */
export function isNameRefused({ rule, providers }: Refusal): boolean {
	return rule === "tool-name" && providers.length > 1;
}

export function describeRefusal({ what, providers, fix }: Refusal): Pick<Problem, "message" | "fix"> {
	return { message: `It registers ${what}. Every request with it is refused by ${providers.join(" and ")}.`, fix };
}
