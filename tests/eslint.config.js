// For all JavaScript in the checkout. Run from its root: tests/node_modules/.bin/eslint -c tests/eslint.config.js
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "dist/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  // The player gets only a global that Node.js and browsers share, so it runs in both.
  { files: ["src/ports/js/**"], languageOptions: { globals: { TextDecoder: "readonly" } } },
  { files: ["src/ports/js/sample/**", "assets/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/page/link.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
