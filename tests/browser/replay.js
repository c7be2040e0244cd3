// Replays a log from its fixed fields alone. It shares no code with the player or the library.

/** The board after each step of a log: `number`, `event`, `digits`, `marks` and open `guesses`. */
export function replay(log) {
  const [start, ...events] = log.trim().split("\n").map((line) => JSON.parse(line));
  const side = Math.sqrt(start.puzzle.length);
  const indexOf = (name) => name.slice(1).split("c").reduce((row, column) => (row - 1) * side + (column - 1));
  let state = { digits: [...start.puzzle].map((symbol) => parseInt(symbol, 17) || 0), gone: [], guesses: [] };
  const [saved, steps] = [[], []];
  let number = 1;
  for (const event of events) {
    const key = event.cell && `${indexOf(event.cell)}=${event.digit}`;
    const isStep = event.event === "place" ? event.cause !== "deduction" : !["eliminate", "visit", "end"].includes(event.event);
    if (event.event === "guess") saved.push(state);
    if (event.event === "backtrack") state = saved.pop();
    state = { ...state };
    if (event.event === "guess") state.guesses = [...state.guesses, event.cell];
    if (["guess", "place"].includes(event.event)) state.digits = state.digits.with(indexOf(event.cell), event.digit);
    if (["eliminate", "backtrack", "fold"].includes(event.event)) state.gone = [...state.gone, key];
    if (isStep) {
      steps.push({ number, event });
      number += event.event === "fold" ? event.steps : 1;
    }
    if (event.event === "place") steps.at(-1).places = true;
    if (steps.length > 0) Object.assign(steps.at(-1), state);
  }
  return steps;
}

/** Each cell's candidates at a step. */
export function candidates({ digits, gone }) {
  const side = Math.sqrt(digits.length);
  const height = Math.floor(Math.sqrt(side));
  const houses = (cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return [row, column, `${Math.floor(row / height)} ${Math.floor(column / (side / height))}`];
  };
  const sees = (a, b) => houses(a).some((house, kind) => house === houses(b)[kind]);
  return digits.map((filled, cell) => {
    const taken = digits.filter((digit, other) => digit && sees(cell, other));
    const all = Array.from({ length: filled ? 0 : side }, (_, index) => index + 1);
    return all.filter((digit) => !taken.includes(digit) && !gone.includes(`${cell}=${digit}`));
  });
}
