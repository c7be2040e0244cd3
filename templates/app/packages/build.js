// Bundles the packages of package.json into built/, for the app's page. examples/web.rs runs it in a copy of this folder.

import fs from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";

const MICROPYTHON = "node_modules/@micropython/micropython-webassembly-pyscript";

/** One plain script. With no `process`, what MicroPython's loader has for Node.js falls away. */
function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    define: { process: "undefined", "globalThis.process": "undefined", "import.meta.url": '"blob:"' },
    external: ["node:*", "module", "fs", "path", "url"],
    loader: { ".css": "text" },
  });
  return outputFiles[0].contents;
}

const packed = {
  editor: bundle("./editor.js"),
  "python-loader": bundle(`./${MICROPYTHON}/micropython.mjs`),
  python: fs.readFileSync(`${MICROPYTHON}/micropython.wasm`),
  // Only this build can tell which line changes the board, but it may take a hundred times as long over a loop of calls.
  "python-tracer": fs.readFileSync(`${MICROPYTHON}/micropython-settrace.wasm`),
};

fs.mkdirSync("built", { recursive: true });
for (const [name, bytes] of Object.entries(packed)) {
  fs.writeFileSync(`built/${name}.txt`, deflateSync(bytes, { level: 9 }).toString("base64"));
}
// It runs before all else, so it is not packed itself.
fs.writeFileSync("built/xz.txt", bundle("./xz.js"));
// Only the editor's package has a file of its licence. The others have the same terms.
const licence = fs.readFileSync("node_modules/prism-code-editor/LICENSE", "utf8");
const holders = fs.readFileSync("holders.txt", "utf8");
fs.writeFileSync("built/licences.txt", licence.replace(/^Copyright.*\n/m, (own) => `prism-code-editor: ${own}${holders}`));
