// Writes the type of the English catalogue's keys, so that a misspelt key does not compile.
import { FluentResource } from "@fluent/bundle";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const ENGLISH = "../imonopoly/locales/en";

const keys = readdirSync(ENGLISH)
  .filter((file) => !file.startsWith("rules-") && file !== "terminal.ftl")
  .flatMap((file) => new FluentResource(readFileSync(`${ENGLISH}/${file}`, "utf8")).body)
  .map(({ id }) => `\n  | "${id.replaceAll("-", ".")}"`);

writeFileSync("src/i18n/keys.generated.ts", `export type Key =${keys.join("")};\n`);
