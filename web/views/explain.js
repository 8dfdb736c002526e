// What `explain` tells: the chains of calls that still pass dictionaries, and rules and workers.
import { code, div, element, note, paged, prose, span } from "./dom.js";
import { fateLabel } from "./fates.js";
import { placeLink } from "./links.js";

/** @import { Chain, Link } from "./report.js" */
/** @import { Context, View } from "./viewer.js" */

const MOST_PLACES = 3;
const MOST_USES = 12;

/** @type {(context: Context, link: Link, causes: string[]) => HTMLElement} */
function linkView(context, { caller, callee, places, fate }, causes) {
  return element("li", {},
    div("row", code(`${caller} → ${callee}`), fateLabel(fate),
      span("links", places.slice(0, MOST_PLACES).map(place => placeLink(context, place)),
        places.length > MOST_PLACES && span("faint", `and ${places.length - MOST_PLACES} more`))),
    causes.map((cause, i) => div("cause", span("faint", i === 0 ? "because " : "and "), prose(cause))));
}

/** @type {(context: Context, chain: Chain) => HTMLElement} */
function chainCard(context, { links: [start, ...later], owner, owner_obstacles: ownerObstacles, uses }) {
  const causes = start.obstacles.length > 0 ? [...start.obstacles] : ["no pass considered it"];
  if (ownerObstacles.length > 0) causes.push(`\`${owner}\` was inlined, but cannot be specialised: ${ownerObstacles[0]}`);
  const names = [...new Set(uses)].map(name => `\`${name}\``);
  if (names.length > MOST_USES) names.splice(MOST_USES, Infinity, "and others");
  return element("section", { class: "card" },
    element("ol", { class: "chain" }, linkView(context, start, causes),
      later.map(link => linkView(context, link, [`\`${link.caller}\` was not specialised`, ...link.obstacles]))),
    names.length > 0 && element("footer", { class: "faint" }, prose(`Also left overloaded in there: ${names.join(", ")}.`)));
}

/**
 * A line of `explain`, which may start with a place that has only the end of its path.
 * @type {(context: Context, line: string) => HTMLElement}
 */
function sectionLine(context, line) {
  const [, indent, label, path, at, text] = /^( *)(?:(([^:]+)(:\d+:\d+)[^ ]*(?: and \d+ more)?): )?(.*)$/s.exec(line) ?? [];
  const files = context.report.files.filter(file => `/${file.path}`.endsWith(`/${path}`));
  const place = files.length === 1 ? placeLink(context, files[0].path + at, label) : span("faint", label);
  return div(indent ? "told detail" : "told", label && [place, " "], prose(text));
}

/** @param {Context} context */
function renderExplanation(context) {
  const { name, chains, sections } = context.report.readings[context.reading];
  return [
    element("h2", { class: "heading" }, "Calls that still pass dictionaries"),
    chains.length === 0 && note(`There is none under \`${name}\`. Code that stays overloaded only for its importers does not count.`),
    paged(chains, 20, chain => chainCard(context, chain)),
    sections.map(({ title, lines }) => [
      element("h2", { class: "heading" }, title),
      div("card padded", paged(lines, 30, line => sectionLine(context, line))),
    ]),
  ];
}

/** @returns {View} */
export const explainView = () => ({ id: "explain", label: "Explain", render: renderExplanation });
