import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "eslint.config.mjs"] },
  ...typescript.configs.strictTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
];
