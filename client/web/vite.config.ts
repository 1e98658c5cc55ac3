import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/",
  build: {
    outDir: "../static",
    emptyOutDir: true,
    // Pupils bring hand-me-down phones.
    target: ["chrome105", "firefox110", "safari16"],
    modulePreload: false,
    cssCodeSplit: false,
    // The bundle is committed, so its names must not change with its contents.
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "app.css" : "[name][extname]"),
      },
    },
  },
});
