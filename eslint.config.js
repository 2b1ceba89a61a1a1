import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";

const MARKUP = "Text from rooms and models must stay text: build nodes instead.";

export default defineConfig([
  includeIgnoreFile(`${import.meta.dirname}/.gitignore`),
  // These are links to the folders at the top.
  { ignores: ["src/"] },
  { ignores: ["author/studio/built/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: MARKUP,
        })),
      ],
    },
  },
]);
