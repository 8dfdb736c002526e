// The views that run a command of their own, whenever they are open and what it depends on changes.
import { applyPatch, parsePatch } from "diff";
import { button, card, code, div, element, paged, prose, span } from "../views/dom.js";
import { folderOf, runningRequest, STATS_FILE, wordsOf } from "./commands.js";
import { headerOf } from "./disk.js";
import { codeField, labelled, setText } from "./fields.js";
import { showOutput } from "./terminal.js";

/** @import { Request } from "./engine-worker.js" */
/** @import { Answer } from "./inquiry.js" */
/** @import { Store } from "./store.js" */
/** @import { File, Work } from "./work.js" */

/**
 * @typedef {object} CommandView
 * @property {string} id
 * @property {string} label
 * @property {HTMLElement} root
 * @property {(columns: number) => Request} request for the present state, which its fields now show
 * @property {(answer: Answer) => void} show
 *
 * @typedef {{steps: number, allocations: number, method_selections: number,
 *   functions: {name: string, calls: number}[]}} Counters
 */

/** @type {(title: import("../views/dom.js").Child, count: number) => HTMLElement} */
const countRow = (title, count) => div("count", title, span("", count.toLocaleString("en")));

/** The user's functions come before the library's. @type {(counters: Counters, files: File[]) => HTMLElement} */
function countersView({ steps, allocations, method_selections: selections, functions }, files) {
  const prefixes = files.map(file => `${headerOf(file).module}.`);
  const { own = [], library = [] } = Object.groupBy(functions,
    ({ name }) => (prefixes.some(prefix => name.startsWith(prefix)) ? "own" : "library"));
  return div("counters",
    card("Counters", div("padded", countRow("steps", steps), countRow("allocations", allocations), countRow("method selections", selections))),
    card("Calls of each function", div("padded", paged([...own, ...library], Math.min(12, own.length || 3), ({ name, calls }) => countRow(code(name), calls)))));
}

/** The files that a command wrote, which last only as long as its answer. @param {Answer} answer */
function writtenFiles({ outcome }) {
  return Object.entries(outcome?.written ?? {}).filter(([path]) => path !== STATS_FILE).map(([path, text]) =>
    element("details", {}, element("summary", {}, "It wrote ", code(path)), element("pre", { class: "output card" }, text)));
}

/** @type {(store: Store, again: () => void) => CommandView} */
export function runView(store, again) {
  const words = codeField("input", text => store.edit({ arguments: text }));
  const input = codeField("textarea", text => store.edit({ input: text }), { rows: 2 });
  const result = div("result");
  return {
    id: "run",
    label: "Run",
    root: div("", div("form-row", labelled("Input", input), labelled("Arguments", words),
      button("run", "Run", again, { class: "button primary", title: "Ctrl+Enter" })), result),
    request() {
      setText(words, store.work.arguments);
      setText(input, store.work.input);
      return { ...runningRequest(store.work, "run", [`--stats=${STATS_FILE}`], store.state.semantics), streams: true };
    },
    show(answer) {
      const counters = answer.outcome?.written[STATS_FILE];
      showOutput(result, answer, writtenFiles(answer), counters && countersView(JSON.parse(counters), store.work.files));
    },
  };
}

/** @type {(store: Store) => CommandView} */
export function adviceView(store) {
  const result = div("result");
  /** @type {Work | undefined} the one whose patch is being made */
  let patching;
  /** @param {string} patch */
  function apply(patch) {
    const patches = parsePatch(patch);
    const files = store.work.files.map(({ path, text }) => {
      const its = patches.find(({ newFileName }) => newFileName === `b/${path}`);
      return { path, text: (its && applyPatch(text, its)) || text };
    });
    store.edit({ files });
  }
  const applyButton = button("apply", "Make these changes", () => {
    patching = store.work;
    store.go({});
  }, { class: "button primary push", hidden: "" });
  return {
    id: "advice",
    label: "Advice",
    root: div("", div("bar", span("faint", "The pragmas that pay, and what each gains."), applyButton), result),
    request(columns) {
      const isPatch = patching === store.work;
      return { ...runningRequest(store.work, "advise", [isPatch ? "--patch" : "--color=always"], store.state.semantics), columns, streams: !isPatch };
    },
    show(answer) {
      applyButton.hidden = !answer.output.some(({ text }) => /\d changes? to make/.test(text));
      if (patching !== store.work) return showOutput(result, answer);
      patching = undefined;
      apply(answer.outcome?.stdout ?? "");
    },
  };
}

/** @type {(store: Store, again: () => void) => CommandView} */
export function commandView(store, again) {
  const field = codeField("input", () => {});
  const result = div("result");
  const commandLine = () => store.work.command || `explain ${store.work.files[0].path}`;
  let shown = "";
  /** @param {string} command */
  const submit = command => {
    store.edit({ command });
    again();
  };
  const examples = ["dump --show-types", "dump --steps", "explain --all", "diff --run", "--help"].map(words =>
    button(`example ${words}`, code(words), () => submit(words === "--help" ? words : `${words} ${store.work.files[0].path}`), { class: "button chip" }));
  const form = element("form", { class: "form-row", onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), submit(field.value)) },
    labelled("Any command, in a folder that holds your files: pragmasim …", field), element("button", { class: "button primary" }, "Go"));
  return {
    id: "command",
    label: "Command",
    root: div("", form, div("bar examples", examples), result,
      element("p", { class: "faint" }, prose("A browser cannot start other programs. So `verify`, `test`, `bench` and files that use CPP need pragmasim on your own machine."))),
    request(columns) {
      if (shown !== commandLine()) field.value = shown = commandLine();
      const args = wordsOf(commandLine(), "command").filter((word, i) => i > 0 || word !== "pragmasim");
      const optionsEnd = [...args, "--"].indexOf("--");
      return { args: args.toSpliced(optionsEnd, 0, "--color=always"), files: folderOf(store.work), stdin: store.work.input, columns, streams: true };
    },
    show: answer => showOutput(result, answer, writtenFiles(answer)),
  };
}
