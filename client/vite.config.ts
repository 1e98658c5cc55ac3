import { defineConfig } from "vite";
import { flags, icons } from "./artPlugins.js";
import oldestBrowsers from "./oldestBrowsers.json" with { type: "json" };

/** `locales/de/play.ftl` is served as `de-play.ftl`. */
function partName([source = ""]: string[]): string | undefined {
  const language = /locales\/(\w+)\//.exec(source)?.[1];
  return language && `${language}-[name][extname]`;
}

// The bundle is committed, so its names must not change with its contents.
export default defineConfig({
  server: { fs: { allow: [".."] } },
  base: "/static/",
  builder: {},
  plugins: [icons, flags],
  build: {
    outDir: "../imonopoly/static",
    // Pupils bring hand-me-down phones. oldestBrowsers.test.js holds the styles and the code to these.
    target: Object.entries(oldestBrowsers).map(([browser, version]) => browser + version),
    modulePreload: false,
    chunkSizeWarningLimit: 1200, // the replay is one file on purpose
  },
  environments: {
    client: {
      build: {
        emptyOutDir: true,
        rolldownOptions: {
          output: {
            entryFileNames: "app.js",
            chunkFileNames: "[name].js",
            assetFileNames: ({ names, originalFileNames }) =>
              partName(originalFileNames) ?? (names[0] === "index.css" ? "app.css" : "[name][extname]"),
          },
        },
      },
    },
    // Built apart, as one script and one style sheet that an exported page can hold. Sharing chunks with
    // the screens would also split a phone's first load.
    replay: {
      consumer: "client",
      build: {
        emptyOutDir: false,
        assetsInlineLimit: () => true,
        rolldownOptions: {
          input: "replay.html",
          output: {
            codeSplitting: false,
            entryFileNames: "replay.js",
            assetFileNames: ({ originalFileNames }) => partName(originalFileNames) ?? "replay[extname]",
          },
        },
      },
    },
  },
});
