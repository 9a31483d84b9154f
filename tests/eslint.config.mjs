import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["reports/assets/*.js"], languageOptions: { globals: globals.browser, sourceType: "script" } },
];
