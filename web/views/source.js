// The source, with the reasons for the chosen call beside it or, on a phone, under its line.
import { button, card, checkbox, div, element, fill, note, span } from "./dom.js";
import { badge, differs, fatesOf, legend, mostTellingCall } from "./fates.js";
import { functionRow, placeLink } from "./links.js";
import { fileListing, markedCalls } from "./listing.js";
import { reasonsCard } from "./reasons.js";
import { parsePlace } from "./report.js";

/** @import { Call } from "./report.js" */
/** @import { Context, View } from "./viewer.js" */

/** The call whose reasons are shown. @param {Context} context */
export function chosenCall({ report, state, reading }) {
  return state.call ? report.callAt.get(state.call) : mostTellingCall(report, reading);
}

/** What the letters mean, and which calls have them. @param {Context} context */
export function marksBar(context) {
  const { report, state, reading, go } = context;
  const calls = markedCalls(context);
  return div("bar",
    legend(calls.flatMap(call => fatesOf(report, call, reading))),
    calls.some(call => differs(report, call)) && span("legend", badge("differs"), "the semantics differ"),
    div("push", checkbox("library and methods too", state.all !== "", on => go({ all: on ? "1" : "" }))));
}

/** The card for the chosen call, or for the function whose line is pointed at. @param {Context} context */
function subjectCard(context) {
  const call = chosenCall(context);
  if (call) return reasonsCard(context, call);
  const defined = context.report.functions.find(its => its.place === context.state.call);
  return defined && card("Function", element("footer", {}, functionRow(context, defined.name)));
}

/** That card, or a note in its place. @param {Context} context */
export function chosenCard(context) {
  return subjectCard(context) ?? note(markedCalls(context).length > 0 ? "Choose a call to see what became of it, and why."
    : "The program calls no function of its own.");
}

/**
 * The call that an arrow key leads to.
 * @type {(context: Context, calls: Call[], key: string) => Call | undefined}
 */
export function neighbouringCall(context, calls, key) {
  const at = calls.findIndex(call => call === chosenCall(context));
  return key === "ArrowRight" ? calls[at + 1] : key === "ArrowLeft" ? calls[at - 1] : undefined;
}

/** @returns {View} */
export function sourceView() {
  const bar = div("");
  const listings = div("listings");
  const beside = element("aside", { class: "beside", tabindex: -1, "aria-label": "Reasons" });
  const under = element("aside", { class: "under-line", tabindex: -1, "aria-label": "Reasons" });
  const root = div("", bar, div("split", listings, beside));
  let listed = "";

  /** @param {Context} context */
  function list(context) {
    /** A second press leads to the reasons, which may be many calls further in the tab order. @param {Call} call */
    const choose = call => {
      if (buttonAt(call.place)?.ariaPressed === "true") (under.checkVisibility() ? under : beside).focus();
      context.go({ call: call.place });
    };
    fill(listings, context.report.files.toReversed().map(file => fileListing(context, file, choose)));
  }

  /** @param {string} place */
  function buttonAt(place) {
    const found = listings.querySelector(`[data-key="${CSS.escape(`call ${place}`)}"]`);
    return found instanceof HTMLElement ? found : null;
  }

  /** @param {Context} context */
  function close({ state, go }) {
    buttonAt(state.call)?.focus();
    go({ call: "" });
  }

  /** @param {Context} context */
  function point(context) {
    const { path, line } = parsePlace(context.state.call);
    listings.querySelector(".call[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
    listings.querySelector(".pointed")?.classList.remove("pointed");
    buttonAt(chosenCall(context)?.place ?? "")?.setAttribute("aria-pressed", "true");
    const pointed = listings.querySelector(`[data-path="${CSS.escape(path)}"] [data-mark="${line}"]`);
    pointed?.classList.add("pointed");
    fill(beside, chosenCard(context));
    const subject = subjectCard(context);
    fill(under, button("close reasons", "Close", () => close(context)), subject);
    if (pointed && subject) pointed.after(under);
    else under.remove();
  }

  return {
    id: "source",
    label: "Source",
    render(context) {
      const { report, state, reading } = context;
      // A long listing is slow to make, so choosing a call only moves the marks.
      const wanted = `${reading} ${state.all} ${markedCalls(context).length}`;
      if (wanted !== listed || (report.callAt.has(state.call) && !buttonAt(state.call))) list(context);
      listed = wanted;
      fill(bar, marksBar(context), report.files.length > 1 && div("bar",
        report.files.toReversed().map(({ path }) => placeLink(context, `${path}:1:1`, path))));
      point(context);
      return root;
    },
    onKey(context, key) {
      if (key === "Escape" && context.state.call) close(context);
      const order = context.report.files.toReversed().map(file => file.path);
      const calls = markedCalls(context)
        .sort((a, b) => order.indexOf(parsePlace(a.place).path) - order.indexOf(parsePlace(b.place).path));
      const next = neighbouringCall(context, calls, key);
      if (!next) return false;
      context.go({ call: next.place });
      buttonAt(next.place)?.focus();
      return true;
    },
  };
}
