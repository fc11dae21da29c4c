import type { PiFs } from "@pi-testkit/fs";
import { installFsIsolation } from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition } from "../../core/index.ts";

/** The workspace, which the package `fs` implements. One that the test gave as `fs` is the test's to dispose. */
export const files: FakeDefinition<Fake, { fs?: PiFs }> = {
	install: installFsIsolation,
	create: ({ scope }, options) => (options.fs ? {} : { dispose: () => scope.fs.dispose() }),
};
