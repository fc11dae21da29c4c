import { installFsIsolation } from "../src/internal.ts";

installFsIsolation();
