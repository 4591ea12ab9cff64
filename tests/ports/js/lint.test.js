import { test } from "node:test";
import { runTool } from "../support.js";

test("ESLint finds nothing in any JavaScript", () => {
  runTool("eslint", ["--config", "tests/eslint.config.js", "--max-warnings", "0", "."]);
});

test("the JSDoc types of the tests, the benchmark and the exported page hold", () => {
  runTool("tsc", ["-p", "assets/page"]);
  runTool("tsc", ["-p", "tests"]);
});
