// The editor of My solver, and the code that it keeps.

/**
 * What the address asks to be edited: the app's own starter, the code of a link, or the exercise of a lesson.
 * @typedef {object} Assignment
 * @property {Language} language
 * @property {string} starter
 * @property {boolean} isOwn Whether it is the app's own starter.
 * @property {boolean} isExercise
 * @property {string} before The lines that are run before the student's, and `after` those after.
 * @property {string} after
 * @property {string} puzzles One to a line. An exercise without any has only to end without an error.
 * @property {number} mostGuesses
 */

/** @typedef {{value: string, lines: HTMLCollection, textarea: HTMLTextAreaElement, container: HTMLElement}} Editor */

/**
 * What packages/editor.js provides.
 * @typedef {object} EditorPackage
 * @property {(element: HTMLElement, options: object) => Editor} create
 * @property {(editor: Editor, text: string, start: number, end: number, cursor: number) => void} insertText
 */

/** It is loaded on first use. @type {Promise<EditorPackage> | undefined} */
let editorPackage;

/** @type {Editor | undefined} */
let editor;

/** @returns {Assignment} */
function assignment() {
  const { language: named, code, exercise, before = "", after = "", puzzles = "", ...rest } = state.settings.solver;
  const isOwn = code === undefined && !exercise;
  const language = (named ?? (isOwn && recall("localStorage", "language"))) === "javascript" ? "javascript" : "python";
  const starter = isOwn ? (byId(`starter/${language}`).textContent ?? "") : (code ?? "");
  const mostGuesses = Number(rest["max-guesses"] ?? Infinity);
  return { language, starter, isOwn, isExercise: Boolean(exercise), before, after, puzzles, mostGuesses };
}

/** Each exercise and each link has its own place in storage, so none replaces other work. @param {Assignment} wanted */
function storageNameOf({ language, isOwn, starter, after, puzzles }) {
  const digest = [...(starter + after + puzzles)].reduce((sum, each) => (Math.imul(sum, 31) + each.charCodeAt(0)) >>> 0, 0);
  return `code.${language}${isOwn ? "" : `.${digest.toString(36)}`}`;
}

async function loadEditor() {
  document.head.append(html("script", {}, await unpack("editor").text()));
  return /** @type {EditorPackage} */ (/** @type {any} */ (globalThis).editorPackage);
}

/** @type {(wanted: Assignment, onEdit: () => void) => Promise<void>} */
async function openEditor(wanted, onEdit) {
  const { create } = await (editorPackage ??= loadEditor());
  const name = storageNameOf(wanted);
  let [code, isWarned] = [String(recall("localStorage", name) ?? wanted.starter), false];
  /** @param {string} value */
  const onUpdate = (value) => {
    if (value === code) return;
    code = value;
    if (!remember("localStorage", name, code) && !isWarned) notify(say("code_not_kept"));
    isWarned = true;
    onEdit();
  };
  byId("editor-box").replaceChildren();
  const tabSize = wanted.language === "python" ? 4 : 2;
  editor = create(byId("editor-box"), { language: wanted.language, value: code, tabSize, onUpdate });
  editor.textarea.setAttribute("aria-label", say("editor"));
  editor.textarea.setAttribute("aria-describedby", "editor-help");
  editor.textarea.setAttribute("autocorrect", "off");
}

/** As an edit, which Undo takes back. @param {string} code */
async function replaceCode(code) {
  if (editor) (await editorPackage)?.insertText(editor, code, 0, editor.value.length, 0);
}

/** Marks one line, counted from 1, or with 0 none. @type {(kind: "running" | "failing", line: number) => void} */
function markLine(kind, line) {
  for (const marked of all(`#editor-box .${kind}`)) marked.classList.remove(kind);
  const element = line > 0 && /** @type {HTMLElement | undefined} */ (editor?.lines[line]);
  if (!editor || !element) return;
  element.classList.add(kind);
  // Only the editor scrolls, since the reader may be looking at the board.
  const { scrollTop, clientHeight } = editor.container;
  const isInView = element.offsetTop >= scrollTop && element.offsetTop + 2 * element.offsetHeight <= scrollTop + clientHeight;
  if (!isInView) editor.container.scrollTop = element.offsetTop - clientHeight / 2;
}

/** @param {number} line */
function goToLine(line) {
  const end = editor?.value.split("\n").slice(0, line).join("\n").length ?? 0;
  editor?.textarea.setSelectionRange(end, end);
  editor?.textarea.focus({ preventScroll: true });
  editor?.lines[line]?.scrollIntoView({ block: "nearest" });
}
