"""A solver that reads its puzzle and prints only its answer. Try: whydoku check --run "python3 quiet.py"."""

Board = list[list[int]]


def first_empty(board: Board) -> tuple[int, int] | None:
    for row in range(9):
        for column in range(9):
            if board[row][column] == 0:
                return row, column
    return None


def fits(board: Board, row: int, column: int, digit: int) -> bool:
    top, left = row // 3 * 3, column // 3 * 3
    for i in range(9):
        if digit in (board[row][i], board[i][column], board[top + i // 3][left + i % 3]):
            return False
    return True


def solve(board: Board) -> bool:
    cell = first_empty(board)
    if cell is None:
        return True
    row, column = cell
    for digit in range(1, 10):
        if fits(board, row, column, digit):
            board[row][column] = digit
            if solve(board):
                return True
            board[row][column] = 0
    return False


digits = input()
puzzle = [[int(digit) for digit in digits[start : start + 9]] for start in range(0, 81, 9)]
print(puzzle if solve(puzzle) else "No solution")
