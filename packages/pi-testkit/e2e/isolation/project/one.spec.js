import { test } from "vitest";
import { defineTests } from "./cases.js";

defineTests(test);
