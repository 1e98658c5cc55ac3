import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/gen", "src/i18n/keys.generated.ts", "artPlugins.d.ts"] },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { hooks },
    rules: {
      "hooks/rules-of-hooks": "error",
      "hooks/exhaustive-deps": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        { selector: "JSXText[value=/[A-Za-z]/]", message: "Words belong in the catalogue." },
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Names are text." },
      ],
    },
  },
  {
    // A phone's first load has a limit, so d3 stays in the folders that it does not load at first.
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/{debrief,projector,replay}/**", "src/polls/results/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["d3-*"] }] },
  },
);
