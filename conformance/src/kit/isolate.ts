import { installIsolation } from "@pi-testkit/harness/internal";

installIsolation();
