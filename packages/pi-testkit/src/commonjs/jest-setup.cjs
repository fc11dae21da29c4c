// Runs in Jest's sandbox, and gives the kit's environment the `jest` object, which exists only there.
globalThis[Symbol.for("pi-testkit.jest-setup")]?.(require("@jest/globals").jest);
