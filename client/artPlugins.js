// How the build takes icons and flags from their packages.

import { readdirSync, readFileSync } from "node:fs";

const inPackage = (path) => new URL(`node_modules/${path}`, import.meta.url);

/** `import train from "icon:train-fill"` is the path of that Phosphor icon, so a screen loads only those it draws. */
export const icons = {
  name: "icons",
  resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : undefined),
  load(id) {
    const [, name, weight] = /^\0icon:(.+-(fill|bold))$/.exec(id) ?? [];
    if (!name) return undefined;
    const svg = readFileSync(inPackage(`@phosphor-icons/core/assets/${weight}/${name}.svg`), "utf8");
    const [, path] = /^<svg[^>]*><path d="([^"]+)"\/><\/svg>/.exec(svg) ?? [];
    if (!path) this.error(`The icon ${name} is not one path. Choose another.`);
    return `export default "${path}"`;
  },
};

/** Each flag is a file, `flags/DE.svg`, so a screen loads only those in play. */
export const flags = {
  name: "flags",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle() {
    const folder = inPackage("country-flag-icons/3x2/");
    for (const name of readdirSync(folder).filter((file) => file.endsWith(".svg")))
      this.emitFile({
        type: "asset",
        fileName: `flags/${name}`,
        source: readFileSync(new URL(name, folder)),
      });
  },
};
