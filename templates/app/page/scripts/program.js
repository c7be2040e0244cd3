// A student's code between the lines that an exercise gives, and what to say when it stops.

/** Errors that mean that MicroPython lacks something, or may. */
const NOT_IN_MICROPYTHON = /^NotImplementedError: .|\*x must be|'type' object isn't subscriptable|can't import name/;

/** How much of what a program printed is shown. */
const SHOWN_OUTPUT = 5000;

class Program {
  /**
   * @param {Assignment} given
   * @param {string} code
   */
  constructor({ language, before, after }, code) {
    this.language = language;
    this.code = code;
    this.source = [before, code, after].join("\n");
    this.linesBefore = before.split("\n").length;
    this.ownLines = code.split("\n").length;
  }

  /** @type {(input: string, signal: AbortSignal, tracedCells?: number) => Promise<ProgramRun>} */
  run = (input, signal, tracedCells) => runProgram(this.language, { source: this.source, input, tracedCells }, signal);

  /** The editor's number for a line of the whole program, or 0 if it is not the student's. @param {number} line */
  ownLine(line) {
    const own = line - this.linesBefore;
    return own >= 1 && own <= this.ownLines ? own : 0;
  }

  /** @param {number} line */
  textOf(line) {
    return this.source.split("\n")[line - 1]?.trim() ?? "";
  }

  /** The line to blame: the student's innermost, or else the given one that failed. @param {Crash} crash */
  blame({ message, lines }) {
    const line = lines.find((each) => this.ownLine(each)) ?? lines[0] ?? 0;
    // What is left open, such as a bracket, is noticed only further on.
    const isLeftOpen = /^(Syntax|Indentation)Error/.test(message) && line > this.linesBefore + this.ownLines;
    if (!isLeftOpen) return line;
    const lastOwn = this.source.split("\n").slice(0, this.linesBefore + this.ownLines).findLastIndex((text) => text.trim());
    return lastOwn + 1;
  }

  /** Why a run did not end by itself. @param {ProgramRun} stopped */
  describe({ ending, crash }) {
    const notice = html("div", { class: "notice fault" });
    if (!crash) {
      notice.append(html("p", {}, say(`out_of_${ending}`, { seconds: MOST_SECONDS, most: MOST_OUTPUT / MEGABYTE })));
      return notice;
    }
    const [line, advice] = [this.blame(crash), this.#advice(crash)];
    const own = this.ownLine(line);
    const isTest = line > 0 && !own && /^(AssertionError|Error)\b/.test(crash.message);
    const place = own ? button(say("line", { line: own }), () => goToLine(own), "link") : say(isTest ? "test" : "given_line");
    const message = isTest ? crash.message.replace(/^\w+:? ?/, "") : crash.message;
    notice.append(html("p", {}, ...(line ? [html("b", {}, place), " "] : []), message.slice(0, SHOWN_OUTPUT)));
    if (this.textOf(line)) notice.append(html("pre", {}, this.textOf(line)));
    if (advice) notice.append(html("p", {}, advice));
    return notice;
  }

  /** @param {Crash} crash */
  #advice({ message, missing }) {
    if (missing) return say(`missing_in_${this.language}`, { name: missing });
    if (/recursion|call stack|pystack/.test(message)) return say(`too_deep_in_${this.language}`);
    if (/^MemoryError/.test(message)) return say("out_of_memory");
    if (this.language === "javascript") return /\bimport\b/.test(message) ? say("no_imports") : "";
    return NOT_IN_MICROPYTHON.test(message) ? say("not_in_micropython") : "";
  }
}

/** @type {(output: string, isOpen: boolean) => HTMLElement[]} */
function describeOutput(output, isOpen) {
  if (!output) return [];
  const half = SHOWN_OUTPUT / 2;
  const text = output.length > SHOWN_OUTPUT ? `${output.slice(0, half)}\n…\n${output.slice(-half)}` : output;
  const parts = [html("summary", {}, say("printed")), html("pre", { tabindex: 0 }, text)];
  return [html("details", { class: "printed", ...(isOpen && { open: "" }) }, ...parts)];
}
