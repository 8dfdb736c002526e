// CodeMirror, with a history for each file.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { callAtOffset, callMarks, haskell, marksOfCalls, offsetOf, setCallMarks, underlines } from "./marks.js";

/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Call, Message, Place } from "../views/report.js" */
/** @import { File } from "./work.js" */

/**
 * @typedef {object} EditorHost
 * @property {(path: string, text: string) => void} onEdit
 * @property {(at: {path: string, line: number, word: string, call?: Call}) => void} onCaret
 * @property {(call: Call) => void} onBadge
 */

/** The smallest replacement that makes one text of another. @type {(old: string, text: string) => {from: number, to: number, insert: string}} */
function replacement(old, text) {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) from++;
  let kept = 0;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** The name or the operator that the caret touches. @type {(line: string, index: number) => string} */
function wordAround(line, index) {
  const words = [...line.matchAll(/[\p{L}\p{M}\p{N}_']+|[^\p{L}\p{N}\s_'()[\],;`"{}]+/gu)];
  return words.findLast(word => word.index <= index && index <= word.index + word[0].length)?.[0] ?? "";
}

export class Editor {
  #view = new EditorView();
  root = this.#view.dom;
  #host;
  #path = "";
  /** @type {Map<string, EditorState>} those of the files that are not shown */
  #states = new Map();
  #generation = -1;
  /** The page is changing the text, and not the user. */
  #isFollowing = false;

  /** @param {EditorHost} host */
  constructor(host) { this.#host = host; }

  /**
   * A text that differs from the editor's is an edit that can be undone, unless the generation is new.
   * @type {(file: File, generation: number) => void}
   */
  show({ path, text }, generation) {
    const isNew = generation !== this.#generation;
    if (isNew || path !== this.#path) {
      if (isNew) this.#states.clear();
      else this.#states.set(this.#path, this.#view.state);
      this.#generation = generation;
      this.#path = path;
      this.#view.setState(this.#states.get(path) ?? this.#newState(path, text));
      this.#scrollTo(this.#view.state.selection.main.head);
    }
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    this.#isFollowing = true;
    this.#view.dispatch({ changes: replacement(old, text) });
    this.#isFollowing = false;
  }

  /** @param {Parameters<typeof marksOfCalls>[0]} context */
  markCalls(context) {
    const { doc } = this.#view.state;
    const analysed = context.report.files.find(file => file.path === this.#path);
    // If the text has moved on, so have the marks that it has.
    if (analysed && analysed.text.trimEnd() !== doc.toString().trimEnd()) return;
    this.#view.dispatch({ effects: setCallMarks.of(marksOfCalls(context, this.#path, doc)) });
  }

  /** @param {Message[]} messages */
  underline(messages) {
    const { state } = this.#view;
    this.#view.dispatch(setDiagnostics(state, underlines(messages, this.#path, state.doc)));
  }

  /** @type {(place: Place, takesFocus: boolean) => void} */
  reveal(place, takesFocus) {
    const anchor = offsetOf(this.#view.state.doc, place);
    // On a phone the page should scroll up to the editor only if the user is going there.
    this.#view.dispatch({ selection: { anchor }, effects: takesFocus ? EditorView.scrollIntoView(anchor, { y: "center" }) : [] });
    if (takesFocus) this.#view.focus();
    else this.#scrollTo(anchor);
  }

  /** Scrolls the editor alone. @param {number} offset */
  #scrollTo(offset) {
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(offset).top - scrollDOM.clientHeight / 2;
  }

  /** @type {(path: string, doc: string) => EditorState} */
  #newState(path, doc) {
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), drawSelection(), history(), bracketMatching(),
        /\.l?hs$/.test(path) ? haskell(path) : [], callMarks, EditorView.lineWrapping, EditorState.tabSize.of(8),
        // Tab is not bound, so it leaves the editor. Mod-Enter is the page's.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": path, "tabindex": "0" }),
        EditorView.updateListener.of(update => this.#onUpdate(update)),
        EditorView.domEventHandlers({ click: event => this.#onClick(event) }),
      ],
    });
  }

  /** @param {ViewUpdate} update */
  #onUpdate({ docChanged, selectionSet, state }) {
    if (this.#isFollowing) return;
    if (docChanged) return this.#host.onEdit(this.#path, state.doc.toString());
    if (!selectionSet) return;
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    this.#host.onCaret({ path: this.#path, line: line.number, word: wordAround(line.text, head - line.from), call: callAtOffset(state, head) });
  }

  /** @param {PointerEvent} event */
  #onClick({ target, pointerType }) {
    const badges = /** @type {Element} */ (target).closest(".badges");
    const call = badges && callAtOffset(this.#view.state, this.#view.posAtDOM(badges));
    if (!call) return;
    // An on-screen keyboard would cover the reasons.
    if (pointerType === "touch") this.#view.contentDOM.blur();
    this.#host.onBadge(call);
  }
}
