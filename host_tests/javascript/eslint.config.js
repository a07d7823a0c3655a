import js from "@eslint/js";
import globals from "globals";

// Paths start at the project's root. ESLint runs there, as it sees nothing above its own folder.
const SITE = "host/pocketdeck_host/web/site";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Words from a link, a file or a board must stay words.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { ignores: [`${SITE}/**`, "host_tests/web/**"], languageOptions: { globals: globals.node } },
  { files: [`${SITE}/**`, "host_tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: [`${SITE}/offline.js`], languageOptions: { globals: globals.serviceworker } },
];
