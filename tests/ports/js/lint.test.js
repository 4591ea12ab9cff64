import { test } from "node:test";
import { runTool } from "../support.js";

test("ESLint finds nothing in any JavaScript", () => {
  runTool("eslint", ["--config", "tests/eslint.config.js", "--max-warnings", "0", "."]);
});

test("the JSDoc types of the tests and the benchmark hold", () => {
  runTool("tsc", ["-p", "tests"]);
});
