// The parts of prism-code-editor that the app uses. The other side is page/scripts/editor.js.

import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import layout from "prism-code-editor/layout.css";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";

document.head.prepend(Object.assign(document.createElement("style"), { textContent: layout }));

globalThis.editorPackage = {
  create: (element, options) => createEditor(element, options, editorCommands(defaultKeymap), editHistory()),
  insertText,
};
