// Finds the two programs that the tests and the benchmark drive.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** The whydoku under test: $WHYDOKU, or else the debug build. */
export const program = process.env.WHYDOKU ?? fileURLToPath(new URL("../../target/debug/whydoku", import.meta.url));

/** Starts $CHROMIUM, or else the first Chromium or Chrome on the PATH. */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error("no Chromium on the PATH: install one, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
