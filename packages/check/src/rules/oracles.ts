import type { Oracles } from "../probe/core/oracle.ts";
import { RULES } from "./index.ts";

export const ORACLES: Oracles = new Map(RULES.flatMap(({ id, oracle }) => (oracle ? [[id, oracle]] : [])));
