import { installIsolation } from "../src/internal.ts";

installIsolation();
