// The build rewrites new syntax for the oldest browsers, but nothing adds a missing style feature or API.

import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import { readFileSync } from "node:fs";
import postcss from "postcss";
import ts from "typescript";
import { expect, test } from "vitest";
import oldest from "./oldestBrowsers.json" with { type: "json" };

/** What a browser may lack, and why the page works all the same. */
const MAY_BE_MISSING = {
  "the code asks first, and has another way": [
    ...["Intl.Segmenter", "Segmenter.segment", "Navigator.vibrate", "Navigator.wakeLock", "WakeLock.request"],
    ...["WakeLockSentinel.release", "WakeLockSentinel.released"],
  ],
  "each browser has its own, or the build adds it": [
    ":-moz-range-thumb",
    ":-webkit-slider-thumb",
    "print-color-adjust: exact",
  ],
  "a phone has no pointer": ["crosshair", "default", "ew-resize", "grab", "pointer"].map(
    (shape) => `cursor: ${shape}`,
  ),
  "a printout only has other margins and page breaks": ["@page", "break-after: avoid"],
  "it only draws a little slower": ["content-visibility", "content-visibility: auto"],
  "it only looks a little different": [
    ...["font-family: ui-monospace", "overflow-anchor", "overflow-anchor: none", "scrollbar-width"],
    ...["scrollbar-width: none", "scrollbar-width: thin", "text-wrap", "text-wrap: balance"],
  ],
};

const { api, css, javascript } = compatibility;
const NAMES_IN_DATA = { ios: "safari_ios" };

function browsersLacking({ __compat: { support } }, versions) {
  const asNumber = (version) => Number.parseFloat(String(version).replace("≤", ""));
  return Object.keys(versions).filter((browser) => {
    const version = asNumber(versions[browser]);
    const has = (way) =>
      !way.flags && asNumber(way.version_added) <= version && !(asNumber(way.version_removed) <= version);
    return ![support[NAMES_IN_DATA[browser] ?? browser]].flat().some(has);
  });
}

function lacking(features, versions) {
  const known = features.filter(([, data]) => data?.__compat);
  return [
    ...new Set(known.flatMap(([name, data]) => (browsersLacking(data, versions).length ? [name] : []))),
  ];
}

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function featuresOfStyles() {
  const features = [];
  const { types } = css;
  const functions = { ...types, ...types.color, ...types.gradient, ...types["transform-function"] };
  for (const file of ts.sys.readDirectory("src", [".css"])) {
    postcss.parse(readFileSync(file, "utf8")).walk((node) => {
      if (node.type === "atrule") features.push([`@${node.name}`, css["at-rules"][node.name]]);
      if (node.type === "rule")
        for (const name of namesIn(node.selector, /:([a-z-]+)/g))
          features.push([`:${name}`, css.selectors[name]]);
      if (node.type !== "decl") return;
      const { prop, value } = node;
      features.push([prop, css.properties[prop]]);
      for (const word of namesIn(value, /([a-z-]+)/g))
        features.push([`${prop}: ${word}`, css.properties[prop]?.[word]]);
      for (const name of namesIn(value, /([a-z-]+)\(/g)) features.push([`${name}()`, functions[name]]);
      for (const unit of namesIn(value, /\d([a-z]+)/g)) features.push([unit, types.length[unit]]);
    });
  }
  return features;
}

/** Each global and member of the standard library that the code names, as the type checker resolves it. */
function featuresOfCode() {
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    ".",
  );
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const features = [];

  function note(node, owner) {
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const { text } = node;
    if (!owner) return features.push([text, api[text] ?? api.Window[text] ?? javascript.builtins[text]]);
    // The data lists what a mixin declares under the interfaces that take it in.
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    for (const name of [declaration.parent.name?.text, type.symbol?.name, owner.text]) {
      const members = api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];
      features.push([`${name}.${text}`, members?.[text] ?? members?.[`${text}_static`]]);
    }
  }

  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) note(node.name, node.expression);
    if (
      (ts.isPropertyAccessExpression(node) || ts.isCallOrNewExpression(node)) &&
      ts.isIdentifier(node.expression)
    )
      note(node.expression);
    ts.forEachChild(node, visit);
  }

  for (const file of fileNames.filter((name) => !/\.test\.|src\/gen\//.test(name)))
    visit(program.getSourceFile(file));
  return features;
}

test("the oldest browsers have all that the styles and the code use, and older ones do not", () => {
  const used = [...featuresOfStyles(), ...featuresOfCode()];
  expect(lacking(used, oldest).sort()).toEqual(Object.values(MAY_BE_MISSING).flat().sort());

  // These are what public/old-browser.js asks a browser for.
  expect(lacking(used, { chrome: "116" })).toContain("grid-template-columns: subgrid");
  expect(lacking(used, { firefox: "120" })).toContain(":has");
  expect(lacking(used, { safari: "16.3" })).toContain("DecompressionStream");
}, 120_000);
