// The workbench of My solver: it runs the code in the editor, has the library judge it, and plays its search.

const benchOutput = new Output("bench-player");

const bench = {
  /** The assignment that is open, as JSON. */
  opened: "",
  /** Stops whatever the last Run began. */
  running: new AbortController(),
  /** The run in the player. @type {{program: Program, input: Uint8Array, position?: Position, number: number} | undefined} */
  played: undefined,
  /** The line that makes each of its boards, as far as it was traced. @type {ProgramRun["lines"]} */
  lines: new Map(),
  /** What the player shows. @type {{kind: string, digits: number[]} | undefined} */
  step: undefined,
};

/** @param {string} text */
const bytesOfText = (text) => new TextEncoder().encode(text);

/** @type {(verdict: "" | "running" | "passed" | "failed" | "ran", ...parts: (Node | string)[]) => void} */
function showVerdict(verdict, ...parts) {
  byId("bench").dataset.verdict = verdict;
  byId("stop-code").toggleAttribute("disabled", verdict !== "running");
  byId("bench-verdict").replaceChildren(...parts);
}

/** @type {(phrase: string, blanks?: Record<string, number>, kind?: string) => HTMLElement} */
const benchNotice = (phrase, blanks, kind = "") => html("p", { class: `notice ${kind}` }, say(phrase, blanks));

function clearBench() {
  bench.running.abort(new Failure("replaced"));
  runners.marking.stop(new Failure("replaced"));
  Object.assign(bench, { running: new AbortController(), played: undefined, lines: new Map(), step: undefined });
  benchOutput.forget();
  benchOutput.element.replaceChildren();
  for (const name of PLACES) delete state.settings.solver[name];
  markLine("failing", 0);
  showVerdict("");
}

/** @param {(program: Program, signal: AbortSignal) => Promise<void>} work */
async function startBench(work) {
  if (!editor) return;
  clearBench();
  showVerdict("running", benchNotice("running"));
  drawSolver();
  const { signal } = bench.running;
  try {
    await work(new Program(assignment(), editor.value), signal);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (!signal.aborted) showVerdict("failed", describeFault(error.fault));
  }
}

/** Shows why a run was cut short, if it was, and marks the line. @type {(program: Program, ran: ProgramRun) => HTMLElement[]} */
function troubleOf(program, ran) {
  if (ran.crash) markLine("failing", program.ownLine(program.blame(ran.crash)));
  return ran.ending === "fine" ? [] : [program.describe(ran)];
}

/**
 * Puts a run in the player, and then runs it again, slowly, to learn which line makes each board.
 * @type {(program: Program, ran: ProgramRun, trial: {input: string, position?: Position}, signal: AbortSignal) => Promise<void>}
 */
async function playRun(program, ran, { input, position }, signal) {
  bench.played = { program, input: bytesOfText(ran.output), position, number: ++runCount };
  drawSolver();
  const traced = await program.run(input, signal, input.trim().length);
  // A program that draws lots may have gone another way.
  if (ran.output.startsWith(traced.output) && editor?.value === program.code) bench.lines = traced.lines;
  drawRunningLine();
}

/** Runs the code on the app's puzzle, as a pipe into `check` would. @type {Parameters<typeof startBench>[0]} */
async function runOnPuzzle(program, signal) {
  const puzzle = withoutProgress(state.position);
  const { facts } = await runners.marking.run({ job: "trials", position: puzzle });
  const [{ input }] = facts.trials;
  const ran = await program.run(input, signal);
  const trouble = troubleOf(program, ran);
  const silence = ran.output || trouble.length > 0 ? [] : [benchNotice("no_output")];
  showVerdict(trouble.length > 0 ? "failed" : "ran", ...trouble, ...silence, ...describeOutput(ran.output, false));
  // Printed boards show no rules.
  if (ran.output) await playRun(program, ran, { input, position: puzzle.rules ? puzzle : undefined }, signal);
}

/** Runs an exercise whose tests are lines of code. @type {Parameters<typeof startBench>[0]} */
async function runTests(program, signal) {
  const ran = await program.run("", signal);
  const [trouble] = troubleOf(program, ran);
  const verdict = trouble ?? benchNotice("tests_pass", {}, "passed");
  showVerdict(trouble ? "failed" : "passed", verdict, ...describeOutput(ran.output, true));
}

/** Runs the code on each of some puzzles, as `check --run` does. @type {Parameters<typeof startBench>[0]} */
async function runOnTrials(program, signal) {
  const { puzzles, mostGuesses, isExercise } = assignment();
  // The built-in puzzles are classic, and would fail a program that keeps a variant's rules.
  const position = !isExercise && state.position.rules ? withoutProgress(state.position) : undefined;
  const subject = { position, options: { puzzles: puzzles || null } };
  const { trials } = (await runners.marking.run({ job: "trials", ...subject })).facts;
  /** @type {ProgramRun[]} */
  const runs = [];
  for (const { input } of trials) {
    showVerdict("running", benchNotice("running_trial", { number: runs.length + 1, count: trials.length }));
    runs.push(await program.run(input, signal));
    if (["time", "output"].includes(runs[runs.length - 1].ending)) break;
  }
  const attempts = bytesOfText(JSON.stringify(runs.map(({ output, ending }) => ({ output, ending }))));
  const reply = await runners.marking.run({ job: "mark", ...subject }, { input: attempts });
  const { passes, guesses, shown, has_search } = reply.facts;
  const isQuick = mostGuesses === Infinity || (guesses > 0 && guesses <= mostGuesses);
  const count = isQuick ? "guesses" : guesses ? "too_many_guesses" : "uncounted_guesses";
  const counted = benchNotice(guesses || !isQuick ? count : "tests_pass", { guesses, mostGuesses }, isQuick ? "passed" : "fault");
  const report = runs.every((each) => each.crash && !each.output) ? [] : [html("div", {}, rendered(textOf(reply)))];
  const opening = passes ? [counted] : troubleOf(program, runs[shown]);
  showVerdict(passes && isQuick ? "passed" : "failed", ...opening, ...report, ...describeOutput(runs[shown].output, false));
  if (!has_search) return;
  const heading = say(trials.length > 1 ? "search_on" : "search", { number: shown + 1 });
  byId("bench-verdict").append(html("p", { class: "eyebrow" }, heading));
  // The report has told how it ends.
  state.settings.solver.step = "0";
  await playRun(program, runs[shown], trials[shown], signal);
}

function runCode() {
  const { isExercise, puzzles } = assignment();
  startBench(isExercise ? (puzzles ? runOnTrials : runTests) : runOnPuzzle);
}

/** Marks the line that made the board in the player: the one that changed it if that is known, or else printed it. */
function drawRunningLine() {
  const [{ step, lines }, program] = [bench, bench.played?.program];
  const deeds = { start: ["print"], guess: ["write", "print"], backtrack: ["erase"] }[step?.kind ?? ""] ?? ["print"];
  const deed = deeds.find((each) => lines.has(`${each} ${step?.digits}`));
  const line = lines.get(`${deed} ${step?.digits}`) ?? 0;
  const own = program?.ownLine(line) ?? 0;
  markLine("running", own);
  const words = own ? [say(`line_${deed}`, { line: own }), " ", html("code", {}, program?.textOf(line) ?? "")] : [];
  byId("bench-line").replaceChildren(...words);
}

/** The numbers of the lines are no longer those that ran. */
function onCodeEdit() {
  bench.lines = new Map();
  markLine("failing", 0);
  drawRunningLine();
}

function drawBench() {
  const wanted = assignment();
  if (bench.opened !== JSON.stringify(wanted)) {
    bench.opened = JSON.stringify(wanted);
    clearBench();
    openEditor(wanted, onCodeEdit);
    byId("bench").dataset.kind = wanted.isOwn ? "own" : wanted.isExercise ? "exercise" : "link";
    inputById("code-language").value = wanted.language;
    for (const part of /** @type {const} */ (["before", "after"])) {
      byId(`code-${part}`).hidden = !wanted[part];
      all(`#code-${part} pre`)[0].textContent = wanted[part];
    }
  }
  const { played } = bench;
  benchOutput.element.hidden = byId("bench-line").hidden = !played;
  byId("close-bench-fold").hidden = !state.settings.solver.focus;
  drawRunningLine();
  if (!played) return;
  const { position, number, input } = played;
  const request = { job: "check", position, options: { focus: state.settings.solver.focus }, number };
  benchOutput.update(request, (reply) => showPlayer(benchOutput, reply), input);
  placePlayer();
}

/** A link to the code in the editor, as settings of the address. @returns {Settings} */
function sharedCode() {
  const { language, starter, isExercise } = assignment();
  const isShared = state.view === "solver" && !run && !isExercise && editor && editor.value !== starter;
  return isShared ? { language, code: editor?.value ?? "" } : {};
}

/** In a lesson's frame, the app shows only the exercise, and tells the lesson how tall that is: see site/code.js. */
function fitIntoLesson() {
  document.documentElement.classList.add("in-lesson");
  const tell = () => parent.postMessage({ benchHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(tell).observe(document.body);
  // The frame has no height yet, and a browser may observe nothing in one that is not in view.
  setTimeout(tell);
}

function setUpBench() {
  if (parent !== window && parseSettings(location.hash).exercise) fitIntoLesson();
  onClick("run-code", runCode);
  onClick("test-code", () => startBench(runOnTrials));
  onClick("stop-code", () => {
    clearBench();
    showVerdict("ran", benchNotice("stopped"));
    byId("run-code").focus();
  });
  onClick("restart-code", () => replaceCode(assignment().starter).then(() => notify(say("restarted"))));
  onClick("own-code", () => go({ ...Object.fromEntries(controlsOf("solver").map(({ name }) => [name, ""])), view: "solver" }));
  onClick("close-bench-fold", () => go({ view: "solver", focus: "" }));
  byId("code-language").addEventListener("change", () => {
    remember("localStorage", "language", inputById("code-language").value);
    go({ view: "solver", language: inputById("code-language").value });
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    runCode();
  };
  byId("bench").addEventListener("keydown", onKey, { capture: true });
}
