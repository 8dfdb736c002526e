// Under the editor: other pragmas to try on the function that the caret was last on.
import { choice, code, div, fill, keepingFocus, linkButton, span } from "../views/dom.js";
import { mostTellingCall } from "../views/fates.js";
import { commandText } from "../views/notices.js";
import { functionLabel, parsePlace } from "../views/report.js";
import { subjectOf } from "./commands.js";
import { INLINING_PRAGMAS, keywordOf, SPECIALISING_PRAGMAS, togglePragma } from "./pragmas.js";
import { filesWith } from "./work.js";

/** @import { SourceFunction } from "../views/report.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { EditorHost } from "./editor.js" */
/** @import { Store } from "./store.js" */

export class PragmaBar {
  root = div("pragma-bar");
  #store;
  #revealAnswer;
  /** @type {Analysis} */
  #analysis = { messages: [], isStale: false };
  #name = "";
  /** @type {(() => void) | undefined} a press that came before the answer to the last edit */
  #waiting;

  /**
   * @param {Store} store
   * @param {() => void} revealAnswer
   */
  constructor(store, revealAnswer) {
    this.#store = store;
    this.#revealAnswer = revealAnswer;
  }

  /** @type {EditorHost["onCaret"]} */
  follow({ path, line, word, call }) {
    /** @param {SourceFunction} its */
    const distance = its => (parsePlace(its.place).path === path ? Math.abs(parsePlace(its.place).line - line) : 1e9);
    const [named] = (this.#analysis.report?.functions ?? []).filter(its => [word, `(${word})`].includes(its.written))
      .sort((a, b) => distance(a) - distance(b));
    this.#name = call?.callee ?? named?.name ?? this.#name;
    this.show(this.#analysis);
  }

  /** @param {Analysis} analysis */
  show(analysis) {
    const { report, isStale } = analysis;
    if (analysis !== this.#analysis) {
      if (this.#waiting && !isStale) queueMicrotask(this.#waiting);
      this.#waiting = undefined;
    }
    this.#analysis = analysis;
    if (report && !report.functionNamed.has(this.#name)) this.#name = mostTellingCall(report, 0)?.callee ?? "";
    const subject = report?.functionNamed.get(this.#name);
    keepingFocus(this.root, () => fill(this.root, report && subject
      ? this.#controls(subject, functionLabel(report, subject.name))
      : span("faint", "Click a function to try another pragma on it.")));
  }

  /** @type {(subject: SourceFunction, label: string) => HTMLElement[]} */
  #controls(subject, label) {
    const written = subject.pragmas.map(keywordOf);
    const offered = ["none", ...INLINING_PRAGMAS, ...(subject.overloaded ? SPECIALISING_PRAGMAS : [])];
    const pragmas = choice("Pragmas", offered, written.length > 0 ? written : ["none"],
      keyword => this.#toggle(keyword === "none" ? undefined : keyword));
    if (this.#analysis.isStale) for (const control of pragmas.children) control.ariaDisabled = "true";
    return [
      div("row", span("", "Try a pragma on ", code(label)), span("faint", "or click another function"),
        div("push", linkButton("matrix", "compare all", () => this.#showMatrix(subject)))),
      pragmas,
    ];
  }

  /** @param {string} [keyword] */
  #toggle(keyword) {
    const { report, isStale } = this.#analysis;
    const subject = report?.functionNamed.get(this.#name);
    if (!report || !subject || isStale) return;
    const { path } = parsePlace(subject.place);
    const [now, analysed] = [this.#store.work, report].map(({ files }) => files.find(file => file.path === path)?.text ?? "");
    if (now.trimEnd() !== analysed.trimEnd()) this.#waiting = () => this.#toggle(keyword);
    else this.#store.edit({ files: filesWith(this.#store.work, path, togglePragma(now, subject, keyword)) }, { tab: path, call: "" });
  }

  /** @param {SourceFunction} subject */
  #showMatrix(subject) {
    const { work } = this.#store;
    const command = commandText(["matrix", ...subjectOf(work), `--function=${subject.name}`]);
    this.#store.go({ view: "command" }, { ...work, command });
    this.#revealAnswer();
  }
}
