"""A solver with candidates. Try: whydoku check --rules diagonal --run "python3 diagonal.py"."""

Values = dict[str, str]

ROWS, DIGITS = "ABCDEFGHI", "123456789"


def cross(rows: str, columns: str) -> list[str]:
    return [row + column for row in rows for column in columns]


CELLS = cross(ROWS, DIGITS)
UNITS = [cross(row, DIGITS) for row in ROWS] + [cross(ROWS, column) for column in DIGITS]
UNITS += [cross(rows, columns) for rows in ("ABC", "DEF", "GHI") for columns in ("123", "456", "789")]
# This line is all that the variant needs.
UNITS += [[row + column for row, column in zip(ROWS, columns)] for columns in (DIGITS, DIGITS[::-1])]
PEERS = {cell: {peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in CELLS}


def eliminate(values: Values) -> None:
    for cell in CELLS:
        if len(values[cell]) == 1:
            for peer in PEERS[cell]:
                values[peer] = values[peer].replace(values[cell], "")


def only_choice(values: Values) -> None:
    for unit in UNITS:
        for digit in DIGITS:
            places = [cell for cell in unit if digit in values[cell]]
            if len(places) == 1:
                values[places[0]] = digit


def naked_twins(values: Values) -> None:
    for unit in UNITS:
        pairs = [values[cell] for cell in unit if len(values[cell]) == 2]
        for twins in [pair for pair in pairs if pairs.count(pair) == 2]:
            for cell in unit:
                if values[cell] != twins:
                    values[cell] = values[cell].replace(twins[0], "").replace(twins[1], "")


def reduce_puzzle(values: Values) -> bool:
    """Applies the three rules until none changes anything, and says whether that is no dead end."""
    before = None
    while values != before and all(values.values()):
        before = dict(values)
        eliminate(values)
        only_choice(values)
        naked_twins(values)
    return all(values.values())


def search(values: Values) -> Values | None:
    print(values)
    if not reduce_puzzle(values):
        return None
    open_cells = [cell for cell in CELLS if len(values[cell]) > 1]
    if not open_cells:
        return values
    cell = min(open_cells, key=lambda cell: len(values[cell]))
    for digit in values[cell]:
        if solution := search({**values, cell: digit}):
            return solution
    return None


puzzle = {cell: DIGITS if digit == "0" else digit for cell, digit in zip(CELLS, input())}
print(search(puzzle) or "No solution")
