/**
 * Runs before each test file. Files share a worker, so that Pi is imported once. This gives each the rest of what
 * isolation would: the project's own modules evaluated anew, and no stub or fake timer of the file before.
 */
import "../register.ts";
import { vi } from "vitest";

vi.resetModules();
vi.restoreAllMocks();
vi.useRealTimers();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
