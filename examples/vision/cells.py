"""Draws one cell as a newspaper or an app might, and spoils it as a camera or a JPEG would."""

import random
from dataclasses import dataclass, field
from random import gauss, uniform
from typing import Any

import cv2
import numpy as np
from glyphs import DIGITS, LETTERS, Glyphs, Pixels
from numpy.typing import ArrayLike

# The cell is drawn in the middle of a page, from which a patch is cut with a little margin.
PAGE, PATCH, CELL = 80, 64, 64 * 8 / 9
BLANK, MARKS, OTHER = 0, 10, 11
RAMP = np.linspace(-1, 1, PAGE, dtype=np.float32)


@dataclass
class Sample:
    """A patch and its truth. `kind` is BLANK, a digit, MARKS or OTHER."""

    kind: int
    patch: Pixels = field(default_factory=lambda: np.zeros(0, np.float32))
    is_handwritten: bool = False
    has_cage: bool = False
    has_diagonal: bool = False
    marks: list[tuple[int, float, float]] = field(default_factory=list)


def chance(share: float) -> bool:
    return random.random() < share


def at(place: float) -> float:
    """The pixel of the page for a place from 0 to 1 across the cell."""
    return PAGE / 2 - 0.5 + (place - 0.5) * CELL


def new_page() -> Pixels:
    return np.zeros((PAGE, PAGE), np.float32)


def stamp(page: Pixels, glyph: Pixels, x: float, y: float, height: float, stretch: float = 1) -> None:
    rows = max(3, round(height * CELL))
    columns = min(60, max(1, round(rows * stretch * glyph.shape[1] / glyph.shape[0])))
    left = min(max(0, round(at(x) + 0.5 - columns / 2)), PAGE - columns)
    top = min(max(0, round(at(y) + 0.5 - rows / 2)), PAGE - rows)
    part = page[top : top + rows, left : left + columns]
    np.maximum(part, cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA), out=part)


def trace(points: ArrayLike, width: int, is_closed: bool = False) -> Pixels:
    page = np.zeros((PAGE, PAGE), np.uint8)
    pixels = ((np.array(points) - 0.5) * CELL + PAGE / 2 - 0.5) * 16
    cv2.polylines(page, [pixels.astype(np.int32)], is_closed, (255,), width, cv2.LINE_AA, 4)
    return page.astype(np.float32) / np.float32(255)


def tile(inset: float, radius: float) -> Pixels:
    """How far inside a rounded square each pixel is."""
    past = np.abs(RAMP) * (PAGE - 1) / 2 - (0.5 - inset - radius) * CELL
    outside = np.hypot(np.maximum(past, 0)[:, None], np.maximum(past, 0))
    depth: Pixels = radius * CELL - outside - np.minimum(np.maximum(past[:, None], past), 0)
    return depth


def surroundings(is_photo: bool) -> Pixels:
    """Grid lines or a tile, and neighbours of other shades."""
    page = new_page()
    if not is_photo and chance(0.35):
        depth = tile(uniform(0.01, 0.1), random.choice([0, 0.05, 0.1, 0.2, 0.42]))
        page += np.clip(0.5 - depth, 0, 1) * uniform(-1, 1)
        if chance(0.5):
            page += np.clip(uniform(0.8, 2) - np.abs(depth), 0, 1) * uniform(-0.6, 1)
        if chance(0.4):
            page += np.clip(1 - np.abs(depth - uniform(2, 4)), 0, 1) * uniform(-0.6, 0.6)
        if chance(0.5):
            return page
    thin = uniform(0.1, 1) * (1 if is_photo or chance(0.75) else -1)
    for view in (page, page[::-1], page.T, page.T[::-1]):
        edge = round(at(0) + gauss(0, 0.7))
        if chance(0.08 if is_photo else 0.3):
            view[:edge] += uniform(-0.6, 1)
        is_thick = chance(0.35)
        width = random.randint(2, 6) if is_thick else random.randint(1, 2)
        shade = np.sign(thin) * uniform(0.6, 2.2 if is_photo else 1.5) if is_thick else thin
        view[edge - width // 2 : edge - width // 2 + width] = shade
    return page


def cage() -> Pixels:
    """Part of a killer's cage: a line inside some of the cell's sides."""
    page, inset, period = new_page(), uniform(0.05, 0.14), random.randint(4, 10)
    is_dashed = chance(0.75)
    sides = random.sample(range(4), random.randint(1, 4) if is_dashed else random.randint(2, 3))
    dashes = (np.arange(PAGE) + random.randrange(period)) % period < period * (0.55 if is_dashed else 1)
    near, width = round(at(inset)), random.choice([1, 1, 2])
    for side in sides:
        first, last = (2, 3) if side < 2 else (0, 1)
        start, end = near if first in sides else 0, PAGE - near if last in sides else PAGE
        view = (page, page[::-1], page.T, page.T[::-1])[side]
        view[near : near + width, start:end] = dashes[start:end] * uniform(0.5, 1)
    return page


def write_marks(page: Pixels, glyphs: Glyphs, sample: Sample) -> None:
    """Marks on a keypad, round the edge, or in rows."""
    count = random.choice([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9])
    digits, font, stretch = random.sample(DIGITS, count), glyphs.font(), uniform(0.88, 1.08)
    if chance(0.55):
        step = uniform(0.21, 0.35)
        height, across = uniform(0.14, min(0.27, step * 0.9)), step * uniform(0.85, 1)
        keys = random.sample(range(9), count)
        places = [(0.5 + (key % 3 - 1) * across, 0.5 + (key // 3 - 1) * step) for key in keys]
    else:
        columns = random.choice([count, count, 3, 4, 5])
        rows = -(-count // columns)
        pitch = max(font[it].shape[1] / font[it].shape[0] for it in "2358") * stretch * uniform(1.05, 1.5)
        height = min(uniform(0.15, 0.3), 0.88 / min(columns, count) / pitch, 0.68 / rows)
        if height < 0.115:
            return write_marks(page, glyphs, sample)
        across, down = height * pitch, height * uniform(1.15, 1.3)
        left, top = 0.5 - across * (min(columns, count) - 1) / 2, 0.5 - down * (rows - 1) / 2
        if chance(0.45):
            left, top = min(left, uniform(0.06, 0.14) + across / 2), uniform(0.06, 0.14) + height / 2
        places = [(left + it % columns * across, top + it // columns * down) for it in range(count)]
    for digit, (x, y) in zip(digits, places):
        stamp(page, glyphs.by_hand(digit) if sample.is_handwritten else font[digit], x, y, height, stretch)
        sample.marks.append((int(digit), at(x), at(y)))


def write_other(page: Pixels, glyphs: Glyphs) -> None:
    """What is no digit: one that is turned, a letter, two digits, a scribble or a blot."""
    font, height, choice = glyphs.font(), uniform(0.38, 0.72), random.random()
    if choice < 0.55:
        turns = random.choice([1, 2, 3])
        glyph = np.rot90(font[random.choice("23457" if turns == 2 else DIGITS)], turns)
        stamp(page, glyph.copy(), 0.5, 0.5, height * min(1, glyph.shape[0] / glyph.shape[1]))
    elif choice < 0.7:
        stamp(page, font[random.choice(LETTERS + "000")], 0.5, 0.5, height)
    elif choice < 0.8:
        for x in (0.5 - height * 0.3, 0.5 + height * 0.3):
            stamp(page, font[random.choice(DIGITS + "0")], x, 0.5, height * 0.8)
    else:
        if chance(0.4):
            stamp(page, font[random.choice(DIGITS)], 0.5, 0.5, height)
        points = np.random.uniform(0.15, 0.85, (random.randint(6, 14), 2))
        np.maximum(page, trace(points, random.choice([1, 2, 2, 3, 12])), out=page)


def write(glyphs: Glyphs, sample: Sample, is_photo: bool) -> Pixels:
    page = new_page()
    if sample.kind == MARKS:
        write_marks(page, glyphs, sample)
    elif sample.kind == OTHER:
        write_other(page, glyphs)
    elif sample.kind != BLANK and sample.is_handwritten:
        glyph = glyphs.by_hand(str(sample.kind))
        stamp(page, glyph, gauss(0.5, 0.06), gauss(0.5, 0.05), uniform(0.4, 0.85))
        page *= cv2.resize(np.random.uniform(0.6, 1.1, (6, 6)).astype(np.float32), (PAGE, PAGE))
    elif sample.kind != BLANK:
        glyph = glyphs.font(may_lean=not is_photo)[str(sample.kind)]
        height = uniform(0.33, 0.6) if chance(0.7) else uniform(0.55, 0.78)
        stamp(page, glyph, gauss(0.5, 0.015), gauss(0.5, 0.03), height, uniform(0.85, 1.15))
    if is_photo and chance(0.3):  # Ink spreads.
        page = np.minimum(cv2.GaussianBlur(page, (0, 0), 0.8) * uniform(1, 2), 1)
    return page


def camera_blur(most: float) -> Pixels:
    """How a lens out of focus, and a hand that shakes, spread one point."""
    spread = np.zeros((15, 15), np.float32)
    x, y = (round(uniform(-most, most)) if chance(0.3) else 0 for _ in "xy")
    cv2.line(spread, (7 - x, 7 - y), (7 + x, 7 + y), (1,))
    focus = uniform(0.4, most / 2) if chance(0.5) or x or y else uniform(most / 2, most)
    blurred = np.asarray(cv2.GaussianBlur(spread, (0, 0), focus, sigmaY=focus * uniform(0.7, 1.2)))
    whole: Pixels = blurred / blurred.sum()
    return whole


def shadowed(page: Pixels) -> Pixels:
    """The edge of a hand's shadow, or a crease, runs across the page."""
    angle = uniform(0, 2 * np.pi) if chance(0.5) else random.randrange(4) * np.pi / 2 + gauss(0, 0.15)
    past = (RAMP * np.cos(angle) + RAMP[:, None] * np.sin(angle) - uniform(-0.6, 0.6)) / uniform(0.04, 0.3)
    edge, crease = (np.tanh(past) + 1) * uniform(0.05, 0.25), np.exp(-(past**2)) * uniform(-0.2, 0.25)
    shade = edge if chance(0.6) else crease
    return np.asarray(page + shade * (1.2 - page), np.float32)


def spoil(patch: Pixels, is_photo: bool, smallest: int) -> Pixels:
    side = random.randint(smallest, PATCH) if chance(0.75) else PATCH
    small: Any = cv2.resize(patch, (side, side), interpolation=cv2.INTER_AREA)
    if is_photo or chance(0.15):
        grain = random.randint(side // 3, side)
        noise = np.random.standard_normal((grain, grain)).astype(np.float32)
        small += cv2.resize(noise, (side, side)) * uniform(0.003, 0.06)
    if chance(0.3):  # Cameras sharpen.
        small += (small - cv2.GaussianBlur(small, (0, 0), 1.5)) * uniform(0.2, 1)
    if chance(0.6):
        contrast, shift = uniform(25 if is_photo else 60, 100), random.randrange(8)
        levels = np.pad(np.clip(190 - small * contrast, 0, 255).astype(np.uint8), (shift, 0), "edge")
        _, jpeg = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(40, 95)])
        decoded = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.float32)
        small = (190 - decoded[shift:, shift:]) / contrast
    return np.asarray(cv2.resize(small, (PATCH, PATCH)))


def as_ink(patch: Pixels, board_contrast: float) -> Pixels:
    """What `src/vision/patch.rs` does to a patch: paper becomes 0, and the strongest ink 1."""
    ink = patch - np.median(patch[8:56:2, 8:56:2])
    middle = ink[12:52, 12:52]
    sign = 1 if (middle * middle * middle).sum() >= 0 else -1
    scaled: Pixels = np.clip(ink * sign / max(np.abs(middle).max(), 0.4 * board_contrast), -1.5, 1.5)
    return scaled


def draw(glyphs: Glyphs, kind: int, for_marks: bool) -> Sample:
    is_photo = chance(0.1 if for_marks else 0.55)
    may_be_by_hand = is_photo and not for_marks and kind not in (BLANK, OTHER)
    sample = Sample(kind, is_handwritten=may_be_by_hand and chance(0.5 if kind == MARKS else 0.3))
    ink, page = write(glyphs, sample, is_photo), surroundings(is_photo)
    if not for_marks and chance(0.07):
        sample.has_cage = True
        page = np.maximum(page, cage()) if page.min() >= 0 else page + cage()
        for place in range(random.choice([0, 0, 1, 2])):
            stamp(page, glyphs.font()[random.choice(DIGITS + "0")], 0.15 + place * 0.13, 0.16, 0.17)
    elif not for_marks and chance(0.04):
        sample.has_diagonal = True
        ends = random.choice([[(-0.2, -0.2), (1.2, 1.2)], [(1.2, -0.2), (-0.2, 1.2)]])
        page += trace(ends, random.choice([1, 1, 2, 3])) * uniform(0.15, 0.8)
    page += (RAMP * gauss(0, 1) + RAMP[:, None] * gauss(0, 1)) * random.choice([0, 0.03, 0.1, 0.2])
    if chance(0.25):  # Shadows, creases and textured themes.
        knots = random.randint(3, 7)
        cloud = np.random.uniform(-1, 1, (knots, knots)).astype(np.float32)
        page += cv2.resize(cloud, (PAGE, PAGE), interpolation=cv2.INTER_CUBIC) * uniform(0.02, 0.16)
    if not is_photo and chance(0.08):  # A glow marks the cursor.
        page += np.exp(-(RAMP**2 + RAMP[:, None] ** 2) * uniform(4, 12)) * uniform(-0.3, 0.6)
    if is_photo and chance(0.3):  # The other side of the page shows through.
        ghost = new_page()
        for _ in range(random.randint(1, 5)):
            glyph = glyphs.font()[random.choice(DIGITS + LETTERS)][:, ::-1].copy()
            stamp(ghost, glyph, uniform(0, 1), uniform(0, 1), uniform(0.2, 0.7))
        page += cv2.GaussianBlur(ghost, (0, 0), uniform(0.7, 1.5)) * uniform(0.03, 0.17)
    if is_photo and chance(0.08):  # A speck, or a fold.
        start = np.random.uniform(0.1, 0.9, 2)
        reach, shade = (0.015, uniform(0.1, 0.8)) if chance(0.5) else (2, uniform(-0.2, 0.2))
        way = np.random.uniform(-reach, reach, 2)
        page += trace([start - way, start + way], 2) * shade
    blur = camera_blur(1.5 if kind == MARKS else 3)
    if is_photo:  # Contrast is measured after the blur.
        ink /= max(0.4, float(cv2.GaussianBlur(ink, (0, 0), 0.36 / float(blur.max()) ** 0.5).max()))
    faintness = uniform(0.33, 1) if chance(0.5 if sample.is_handwritten or kind == MARKS else 0.12) else 1
    page += ink * faintness * (1 - np.minimum(page, 0.3))
    if is_photo and not for_marks and chance(0.15):
        page = shadowed(page)
    if is_photo:
        page = np.asarray(cv2.filter2D(page, -1, blur))

    slack = 1 if is_photo else 0.5
    turn = gauss(0, 5 if sample.is_handwritten else 1.8) * is_photo
    warp: Any = cv2.getRotationMatrix2D((at(0.5), at(0.5)), turn, gauss(1, 0.035 * slack))
    warp[:, 2] += np.clip(np.random.normal(0, 2.2 * slack, 2), -6, 6) - (PAGE - PATCH) / 2
    patch: Any = cv2.warpAffine(page, warp, (PATCH, PATCH), borderMode=cv2.BORDER_REPLICATE)
    moved = [(digit, warp @ (x, y, 1)) for digit, x, y in sample.marks]
    sample.marks = [(digit, x, y) for digit, (x, y) in moved]
    smallest = 42 if for_marks else 30 if kind == MARKS else 24
    sample.patch = as_ink(spoil(patch, is_photo, smallest), uniform(0.6, 1.3))
    return sample
