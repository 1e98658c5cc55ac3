import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/",
  build: {
    outDir: "../static",
    emptyOutDir: true,
    // Pupils bring hand-me-down phones.
    target: ["chrome105", "firefox110", "safari16"],
    modulePreload: false,
    // The bundle is committed, so its names must not change with its contents.
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: ({ names, originalFileNames }) => {
          const part = /messages\/(\w+)\//.exec(originalFileNames[0] ?? "")?.[1];
          if (part) return `${part}-[name][extname]`;
          return names[0] === "index.css" ? "app.css" : "[name][extname]";
        },
      },
    },
  },
});
