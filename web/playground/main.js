// The playground: pragmasim in a worker, between an editor and the report's views.
import { element, fill } from "../views/dom.js";
import { applyTheme } from "../views/theme.js";
import { AnswerPane } from "./answer-pane.js";
import { saveFiles } from "./disk.js";
import { pageHeader } from "./header.js";
import { ProgramPane } from "./program-pane.js";
import { Store } from "./store.js";

const store = new Store(showState);
const header = pageHeader(store);
const program = new ProgramPane(store, revealAnswer);
const answer = new AnswerPane(store, showAnalysis, (place, takesFocus) => program.showLine(place, takesFocus));

function showState() {
  answer.ask();
  applyTheme(store.state.theme);
  header.show();
  program.show(answer.analysis);
  answer.show();
}

/** @type {Promise<unknown> | undefined} */
let offlineCopy;

function showAnalysis() {
  program.show(answer.analysis);
  answer.show();
  // Only now, so that the first answer has the network to itself. Plain HTTP allows no service worker.
  offlineCopy ??= navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** On a phone it lies below the editor, and may be out of sight. */
function revealAnswer() {
  answer.root.scrollIntoView();
}

answer.root.querySelector(".tabs")?.addEventListener("click", revealAnswer);

function run() {
  store.go({ view: "run" });
  answer.askAgain();
  revealAnswer();
}

const shortcuts = new Map([["Enter", run], [".", () => answer.stop()], ["s", () => saveFiles(store.work)]]);
document.addEventListener("keydown", event => {
  const shortcut = (event.ctrlKey || event.metaKey) && shortcuts.get(event.key);
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
});

fill(document.body, header.root, element("main", {}, program.root, answer.root));
showState();
