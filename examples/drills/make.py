#!/usr/bin/env python3
"""Makes the bank of positions that `whydoku drill` deals from. It takes a few minutes.

    python3 examples/drills/make.py target/release/whydoku > examples/drills/bank.txt

It generates puzzles, solves each on a technique's own ladder, and keeps the position just before
that technique's first use. A solver takes the easiest step, so nothing easier applies there.
"""

import json
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator

FIXTURES = pathlib.Path(__file__).parents[2] / "tests/fixtures/techniques"
MOST_POSITIONS = 8

# How many puzzles are generated that need each technique. The others turn up on the way.
GENERATED = dict.fromkeys(
    """naked-triple hidden-triple naked-quad hidden-quad x-wing skyscraper two-string-kite xy-wing swordfish
    unique-rectangle bug xyz-wing w-wing empty-rectangle simple-colors finned-x-wing finned-swordfish jellyfish
    finned-jellyfish x-chain xy-chain aic grouped-aic sue-de-coq als-xz als-xy-wing forcing-chain forcing-net
    remote-pair multi-colors medusa""".split(),
    5,
) | {"avoidable-rectangle": 4, "als-chain": 3, "fireworks": 2}

# By ladder, the techniques that also take positions from their fixtures.
RAREST = {
    "default": [],
    "extended": "avoidable-rectangle franken-fish fireworks death-blossom sk-loop msls exocet tridagon".split(),
    "se": "direct-hidden-triple unique-loop extended-bug aligned-triple-exclusion dynamic-chain-plus".split(),
}


def whydoku(*arguments: str) -> list[str]:
    run = subprocess.run([sys.argv[1], *arguments], stdout=subprocess.PIPE, text=True, check=True)
    return run.stdout.splitlines()


def generated() -> Iterator[str]:
    for technique, count in GENERATED.items():
        yield from whydoku("generate", "--technique", technique, "--count", str(count), "--seed", "1")


def fixtures_of(technique: str) -> list[str]:
    lines = (FIXTURES / f"{technique}.txt").read_text().splitlines()
    return [line.split(" => ")[0] for line in lines if " => " in line and not line.endswith("nothing")]


def first_uses(puzzle: str, ladder: str) -> dict[str, str]:
    """By technique, a HoDoKu line of the position in which the solver first uses it."""
    cells = list(puzzle)
    removed: list[str] = []
    if puzzle.startswith(":"):
        grid, codes = puzzle.split(":")[3:5]
        cells, removed = re.findall(r"\+?.", grid), codes.split()
    uses: dict[str, str] = {}
    for event in map(json.loads, whydoku("trace", "--techniques", ladder, puzzle)):
        if event["event"] == "guess":
            break
        if event["event"] == "deduction":
            uses.setdefault(event["technique"], f":0000:x:{''.join(cells)}:{' '.join(sorted(removed))}::")
        elif event.get("cause") == "deduction":
            digit, row, column = event["digit"], int(event["cell"][1]), int(event["cell"][3])
            if event["event"] == "eliminate":
                removed.append(f"{digit}{row}{column}")
            else:
                cells[row * 9 + column - 10] = f"+{digit}"
                removed = [code for code in removed if code[1:] != f"{row}{column}"]
    return uses


puzzles = list(generated())
bank: dict[str, list[str]] = {}
# A technique belongs to the first of these ladders that has it.
for ladder, rarest in RAREST.items():
    taken = set(bank)
    for puzzle in puzzles + [line for technique in rarest for line in fixtures_of(technique)]:
        for technique, position in first_uses(puzzle, ladder).items():
            if technique not in taken and position not in bank.setdefault(technique, []):
                bank[technique].append(position)

for technique, positions in sorted(bank.items()):
    print(*(f"{technique} {position}" for position in positions[:MOST_POSITIONS]), sep="\n")
