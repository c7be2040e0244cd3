"""Shapes to put in cells: characters of Debian's fonts, and digits as a pen might write them."""

import random
import subprocess

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# How much ink each pixel has, from 0 to 1, or how bright it is.
Pixels = NDArray[np.float32]
Font = dict[str, Pixels]

# Each is a package `fonts-NAME`. Newspapers and apps mostly use faces like the common ones.
COMMON = "liberation2 urw-base35 roboto-unhinted open-sans inter dejavu-core lato".split()
OTHERS = """cantarell crosextra-carlito crosextra-caladea clear-sans cabin comfortaa quicksand manrope
league-spartan karla paratype oxygen go hack firacode jetbrains-mono inconsolata roboto-slab sil-charis
sil-andika linuxlibertine adf-gillius adf-universalis adf-verana dosis play b612 sora tuffy oldstandard
yanone-kaffeesatz national-park jura""".split()
HANDWRITTEN = "dkg-handwriting breip bwht humor-sans rufscript kristi femkeklaver tlwg-purisa-ttf".split()
# Parts of the names of files that hold symbols, ornaments or hairlines.
UNFIT = "D050000L Symbols Z003 Hairline Thin _K. _I. Initials Keyboard".split()

DIGITS = "123456789"
LETTERS = "ACEFHKMNRUVWXY+#%?"
HEIGHT = 64

# Ways to write each digit. `|` lifts the pen, and a point, xy from 00 to 99, is a corner if doubled.
STROKES = {
    "1": ["50 55 59", "60 54 49", "14 60 60 65 69", "32 50 50 59|29 89", "06 43 70 70 65 69"],
    "2": ["12 30 70 83 46 09 09 48 99", "12 40 81 75 39 08 16 47 79 98", "11 60 82 19 19 98"],
    "3": ["11 50 81 73 34 34 85 88 49 08", "10 80 80 34 34 85 88 49 18", "20 70 72 44 44 96 69 19"],
    "4": ["30 06 06 96|63 69", "60 06 06 96|60 69", "10 14 25 85|80 79", "50 16 27 96|64 59"],
    "5": ["80 20 20 14 14 53 95 88 49 08", "21 14 14 64 87 59 18|21 90", "90 30 22 34 75 78 39 08"],
    "6": ["70 31 05 18 49 88 85 44 16", "60 23 17 39 78 86 55 27", "81 50 13 18 59 97 65 36 38"],
    "7": ["00 90 90 64 39", "00 80 80 64 49|25 95", "12 10 10 80 80 54 49", "01 41 80 80 39|15 84",
          "02 10 50 80 82 69", "03 01 41 80 80 75 59"],
    "8": ["81 50 11 23 75 88 49 08 25 73 81", "50 11 23 54 83 81 50|54 16 18 59 98 86 54",
          "70 30 12 55 78 49 17 54 90"],
    "9": ["81 50 11 13 44 82 80 80 86 69 18", "81 40 02 24 63 80 80 75 69", "83 44 13 20 70 84 78 39 18",
          "71 30 03 25 73 71 71 75 89"],
}


def cropped(ink: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect((ink > 0.1).astype(np.uint8))
    return ink[y : y + height, x : x + width]


def family(package: str, italics: bool = False) -> list[Font]:
    """A package's upright fonts, or else its italic ones."""
    listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
    fonts = []
    for path in sorted(listing.splitlines()):
        if not path.endswith((".ttf", ".otf")) or any(part in path for part in UNFIT):
            continue
        face = ImageFont.truetype(path, HEIGHT * 3 // 2)
        style = face.getname()[1] or ""
        if ("Italic" in style or "Oblique" in style) != italics:
            continue
        font = {}
        for character in DIGITS + "0" + LETTERS:
            page = Image.new("L", (HEIGHT * 3, HEIGHT * 3))
            ImageDraw.Draw(page).text((HEIGHT // 2, HEIGHT // 4), character, 255, face)
            font[character] = cropped(np.asarray(page, np.float32) / np.float32(255))
        if all(glyph.size for glyph in font.values()):
            fonts.append(font)
    return fonts


def penned(digit: str) -> Pixels:
    """The digit in an unsteady hand."""
    page = np.zeros((HEIGHT * 2, HEIGHT * 2), np.uint8)
    width, slant, shake = random.uniform(0.45, 1), random.gauss(0.12, 0.2), random.uniform(0.3, 0.8)
    pen = random.randint(3, 10)
    for stroke in random.choice(STROKES[digit]).split("|"):
        moved = {
            point: [int(axis) + random.gauss(0, shake) for axis in point]
            for point in dict.fromkeys(stroke.split())
        }
        points = np.array([moved[point] for point in stroke.split()]) / 9 - 0.5
        for _ in range(3):  # Cutting the corners again and again makes a curve.
            cuts = np.stack([points[:-1] * 3 + points[1:], points[:-1] + points[1:] * 3], 1) / 4
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        points = (points @ np.array([[width, 0], [-slant, 1]]) + 1) * HEIGHT
        cv2.polylines(page, [(points * 16).astype(np.int32)], False, (255,), pen, cv2.LINE_AA, 4)
    return cropped(page.astype(np.float32) / np.float32(255))


class Glyphs:
    def __init__(self) -> None:
        self.printed = [family(name) for name in COMMON] * 4 + [family(name) for name in OTHERS]
        self.italic = [family(name, italics=True) for name in COMMON[:2]]
        self.handwritten = [family(name) for name in HANDWRITTEN]

    def font(self, may_lean: bool = False) -> Font:
        leans = may_lean and random.random() < 0.06
        return random.choice(random.choice(self.italic if leans else self.printed))

    def by_hand(self, digit: str) -> Pixels:
        if random.random() < 0.8:
            return penned(digit)
        return random.choice(random.choice(self.handwritten))[digit]
