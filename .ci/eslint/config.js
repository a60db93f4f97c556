// The rules for the phone page, which browsers run as it is written.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2021, // Newer syntax would stop the whole page on an older phone.
      globals: globals.browser,
    },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-shadow": "error",
      "no-unused-expressions": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A browser has globals with everyday names, which would hide a missing declaration.
      "no-restricted-globals": ["error", "close", "event", "length", "name", "open", "status", "top"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Guests' names must stay text: use make() or write().",
        })),
      ],
    },
  },
];
