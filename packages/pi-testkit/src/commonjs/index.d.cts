export * from "./types/pi-testkit/src/index.js";
