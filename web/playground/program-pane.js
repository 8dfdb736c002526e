// The left half: the program, and all else that the answer depends on.
import { div, element, fill, keepingFocus, linkButton, span } from "../views/dom.js";
import { messageView } from "../views/notices.js";
import { parsePlace } from "../views/report.js";
import { readingOf } from "../views/viewer.js";
import { messagesOf } from "./analysis.js";
import { Editor } from "./editor.js";
import { currentTab, fileTabs, FLAGS_TAB, SEMANTICS_TAB } from "./file-tabs.js";
import { flagsPanel } from "./flags-panel.js";
import { PragmaBar } from "./pragma-bar.js";
import { SemanticsPanel } from "./semantics-panel.js";
import { filesWith } from "./work.js";

/** @import { Message, Place } from "../views/report.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Store } from "./store.js" */

export class ProgramPane {
  root;
  #store;
  #tabs;
  #editor;
  #pragmas;
  #panels;
  #problems = element("div", { class: "problems", role: "log", "aria-label": "Errors and warnings" });
  #editing;
  /** @type {{analysis?: Analysis, subject?: string, marks?: string}} what the editor's marks were made of */
  #marked = {};

  /**
   * @param {Store} store
   * @param {() => void} revealAnswer
   */
  constructor(store, revealAnswer) {
    this.#store = store;
    this.#tabs = fileTabs(store);
    this.#pragmas = new PragmaBar(store, revealAnswer);
    this.#panels = new Map(Object.entries({ [FLAGS_TAB]: flagsPanel(store), [SEMANTICS_TAB]: new SemanticsPanel(store) }));
    this.#editor = new Editor({
      onEdit(path, text) {
        performance.mark("edit");
        store.edit({ files: filesWith(store.work, path, text) });
      },
      onCaret: at => {
        this.#pragmas.follow(at);
        if (at.call && at.call.place !== store.state.call) store.edit({}, { call: at.call.place });
      },
      onBadge(call) {
        store.go({ view: "source", call: call.place });
        revealAnswer();
      },
    });
    this.#editing = div("editing", this.#editor.root);
    this.root = element("section", { class: "program", "aria-label": "Program" },
      this.#tabs.root, this.#editing, [...this.#panels.values()].map(panel => panel.root), this.#problems, this.#pragmas.root);
  }

  /** @param {Analysis} analysis */
  show(analysis) {
    const { work, generation } = this.#store;
    const tab = currentTab(this.#store);
    const file = work.files.find(({ path }) => path === tab);
    this.#tabs.show(analysis.messages);
    this.#editing.hidden = this.#pragmas.root.hidden = !file;
    for (const [name, panel] of this.#panels) panel.root.hidden = name !== tab;
    this.#panels.get(tab)?.show();
    if (file) this.#editor.show(file, generation);
    this.#pragmas.show(analysis);
    this.#mark(analysis, tab);
    this.root.classList.toggle("stale", analysis.isStale);
  }

  /** @type {(place: Place, takesFocus?: boolean) => void} */
  showLine(place, takesFocus = true) {
    this.#store.edit({}, { tab: parsePlace(place).path });
    this.#editor.reveal(place, takesFocus);
  }

  /** @type {(analysis: Analysis, tab: string) => void} */
  #mark(analysis, tab) {
    const { report } = analysis;
    const { state } = this.#store;
    const [subject, marks] = [[tab, state.semantics].join(), [state.all, state.call].join()];
    const earlier = this.#marked;
    this.#marked = { analysis, subject, marks };
    const isNew = analysis !== earlier.analysis || subject !== earlier.subject;
    if (report && (isNew || marks !== earlier.marks)) this.#editor.markCalls({ report, state, reading: readingOf(report, state) });
    if (!isNew) return;
    const messages = messagesOf(analysis, state);
    this.#editor.underline(messages);
    keepingFocus(this.#tabs.root, () => fill(this.#problems,
      [...messages, ...this.#unusedFile(analysis, tab)].map(message => messageView(message, place => this.#linkTo(place)))));
  }

  /** @type {(analysis: Analysis, tab: string) => Message[]} */
  #unusedFile({ report, isStale }, tab) {
    if (!report || isStale || !/\.l?hs$/.test(tab) || report.files.some(file => file.path === tab)) return [];
    return [{ severity: "warning", place: "", text: `this file is not read, since \`${this.#store.work.files[0].path}\` does not import it`, notes: [] }];
  }

  /** @param {Place} place */
  #linkTo(place) {
    const isOpen = this.#store.work.files.some(file => file.path === parsePlace(place).path);
    return isOpen ? linkButton(`problem ${place}`, place, () => this.showLine(place)) : span("faint", place);
  }
}
