// Draws pictures of a puzzle, for the app to read.

/** Runs in a page. See `photograph`. */
async function paint({ givens, entries, blots, hasLines, width, height, turn, grain, type }) {
  const canvas = new OffscreenCanvas(width, height);
  const [pen, cell] = [canvas.getContext("2d"), (Math.min(width, height) * 0.72) / 9];
  pen.fillStyle = grain ? "#ddd8cc" : "#fff";
  pen.fillRect(0, 0, width, height);
  pen.translate(width / 2, height / 2);
  pen.rotate(turn);
  pen.translate(-4.5 * cell, -4.5 * cell);
  pen.fillStyle = "#222";
  for (let line = 0; hasLines && line <= 9; line++) {
    const weight = cell / (line % 3 ? 40 : 15);
    pen.fillRect(line * cell - weight / 2, 0, weight, 9 * cell);
    pen.fillRect(0, line * cell - weight / 2, 9 * cell, weight);
  }
  Object.assign(pen, { font: `${cell * 0.65}px "DejaVu Sans", sans-serif`, textAlign: "center" });
  [...givens].forEach((given, index) => {
    const [x, y] = [((index % 9) + 0.5) * cell, (Math.floor(index / 9) + 0.5) * cell];
    pen.fillStyle = given === "." && entries[index] ? "#1560d8" : "#222";
    pen.fillText((given === "." ? (entries[index] ?? "") : given).replace(".", ""), x, y + cell * 0.24);
    if (!blots.includes(index)) return;
    pen.fillStyle = "#222";
    pen.beginPath();
    pen.ellipse(x, y, cell * 0.27, cell * 0.32, 0.5, 0, 7);
    pen.fill();
  });
  if (grain) {
    const image = pen.getImageData(0, 0, width, height);
    for (let at = 0, seed = 1; at < image.data.length; at += 4) {
      seed = (seed * 48271) % 2147483647;
      for (const channel of [0, 1, 2]) image.data[at + channel] += (seed % grain) - grain / 2;
    }
    pen.putImageData(image, 0, 0);
  }
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type, quality: 0.9 }));
  await new Promise((done) => (reader.onload = done));
  return reader.result.split(",")[1];
}

/**
 * A file for Playwright's `setInputFiles`. The board is in the middle, and takes 72% of the shorter side. `entries` are in
 * blue, `blots` are cells under ink, `turn` is in radians, and `grain` is how far a pixel's brightness may stray.
 */
export async function photograph(page, givens, options = {}) {
  const usual = { entries: "", blots: [], hasLines: true, width: 700, height: 700, turn: 0, grain: 0, type: "image/png" };
  const whole = { ...usual, ...options, givens };
  return { name: "picture", mimeType: whole.type, buffer: Buffer.from(await page.evaluate(paint, whole), "base64") };
}
