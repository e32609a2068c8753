import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules", "**/results"] },
  js.configs.recommended,
  {
    files: ["static/boot.js", "static/first-paint.js", "static/translated.js"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  {
    files: ["static/background.js", "static/offline.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.worker, ...globals.serviceworker, wasm_bindgen: "readonly" },
    },
  },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
