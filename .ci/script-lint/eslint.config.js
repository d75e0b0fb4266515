import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022, globals: globals.browser },
        rules: { eqeqeq: "error", "no-implied-eval": "error", "no-var": "error", "prefer-const": "error" },
    },
    // It only paints, passes input and plays samples. Anything more belongs in the C++.
    { files: ["app/page/page.js"], rules: { "max-lines": ["error", 499] } },
];
