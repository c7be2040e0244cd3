// What a key means, whatever the keyboard's layout.

/** The key, in lower case. A letter of another script counts as the Latin one in its place. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  return (/^(?!\p{Script=Latin})\p{L}$/u.test(key) && /^Key[A-Z]$/.test(code) ? code.slice(-1) : key).toLowerCase();
}

/**
 * The symbol on the key that was pressed, and whether Shift was held.
 * @param {KeyboardEvent} event
 * @returns {{symbol: string, isShifted: boolean}}
 */
function typedSymbol(event) {
  const { key, code, shiftKey } = event;
  const [, part, number] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (!part || /^\d$/.test(key)) return { symbol: latinKey(event).toUpperCase(), isShifted: shiftKey };
  // The top row gives punctuation with Shift, and in France without it.
  if (part === "Digit") return { symbol: number, isShifted: shiftKey };
  // Shift turns a number pad into arrows, and Windows then denies that Shift is held.
  const isShifted = shiftKey || event.getModifierState("NumLock");
  return { symbol: isShifted ? number : "", isShifted };
}

/** A Russian keyboard has its question mark on the 7, so the place of the English one serves too. @param {KeyboardEvent} event */
const isQuestionMark = ({ key, code, shiftKey }) => key === "?" || (code === "Slash" && shiftKey);
