import { test } from "node:test";
import { defineTests } from "./cases.js";

defineTests(test);
