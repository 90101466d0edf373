// Draws PNG icons from icon.svg. Usage: icons.mjs VENDOR_DIRECTORY DIRECTORY BACKGROUND
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [vendor, directory, background] = process.argv.slice(2);
const require = createRequire(join(vendor, "package.json"));
const { Resvg, initWasm } = require("@resvg/resvg-wasm");
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));

const icon = readFileSync(join(directory, "icon.svg"));
// Home screens crop an icon to their own shape, so these have a margin and no transparency.
const framed = (margin) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="${background}"/>
  <image x="${margin}" y="${margin}" width="${100 - 2 * margin}" height="${100 - 2 * margin}"
    href="data:image/svg+xml;base64,${icon.toString("base64")}"/></svg>`;

for (const [name, size, svg] of [
  ["icon-192.png", 192, icon],
  ["icon-512.png", 512, icon],
  ["icon-maskable.png", 512, framed(12)],
  ["icon-apple.png", 180, framed(4)],
]) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render();
  writeFileSync(join(directory, name), picture.asPng());
}
