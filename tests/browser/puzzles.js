// The puzzles that the player's tests and its benchmark open.

export const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** Every algorithm but logic has to backtrack here, and logic needs fish, wings and chains. */
export const HARD = "9......5857.9...1.....37..27..1...4.3.2.............7.1...5........2..89.9...4..7";

/** Plain backtracking makes 69 million guesses. */
export const AGAINST_BACKTRACKING = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** A grid of any size, mostly empty, so that every algorithm has to guess. */
export function sparse(side, boxHeight) {
  const symbols = "123456789ABCDEFG";
  const cell = (_, index) => {
    const [row, column] = [Math.floor(index / side), index % side];
    const digit = ((row % boxHeight) * (side / boxHeight) + Math.floor(row / boxHeight) + column) % side;
    return (index * index + 3 * row) % 7 < 3 ? symbols[digit] : ".";
  };
  return Array.from({ length: side * side }, cell).join("");
}
