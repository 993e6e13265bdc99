const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // These are joined into one script, and tsc checks the names that they share.
    files: ["web/**"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A student's text must stay text.",
        })),
      ],
    },
  },
  {
    files: ["browser/**", "*.js"],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
  },
];
