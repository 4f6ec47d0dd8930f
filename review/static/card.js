// One term: what it is, the sentences that use it, and its evidence.

import { counted, html, tone } from "./dom.js";
import { evidenceView } from "./evidence.js";

const SIDES = { pro: "pro", con: "con", high: "high rating", low: "low rating" };
const ORIGINS = { seed: "seed word", label: "training label", import: "imported" };

export function verdictName({ decision, polarity }) {
  if (decision === "subjective") return `accepted as ${tone(polarity)}`;
  return decision === "objective" ? "rejected" : "marked ambiguous";
}

export function cardView(card, verdict, ranges) {
  return [
    html("header", {}, html("h1", { dir: "auto" }, card.term), facts(card, verdict)),
    html("div", { class: "columns" }, examples(card), evidenceView(card, ranges)),
  ];
}

function facts(card, verdict) {
  const tag = (text, kind = "") => html("span", { class: `tag ${kind}` }, text);
  const plain = [
    card.count ? `used ${counted(card.count, "time")}` : "not among the candidates",
    card.pos?.toLowerCase(),
    card.lemma && card.lemma !== card.term && `a form of “${card.lemma}”`,
    ORIGINS[card.origin],
  ];
  return html(
    "p",
    { class: "facts" },
    html("span", {}, plain.filter(Boolean).join(" · ")),
    verdict && tag(verdictName(verdict), "verdict"),
    !verdict && card.origin !== "verdict" && card.confident && tag("in the export"),
    card.disputed ? tag("disputed", "own") : card.own && tag("the domain’s own", "own"),
    card.rejected && tag(`left out: ${card.rejected}`),
  );
}

function examples(card) {
  const items = card.examples.map(({ before, match, after, source, side }) =>
    html(
      "li",
      {},
      html("blockquote", { dir: "auto" }, before, html("mark", {}, match), after),
      html("p", {}, side && html("span", { class: `side ${side}` }, SIDES[side]), link(source)),
    ),
  );
  const none = html("p", { class: "quiet" }, "No examples. A verdict on it counts all the same.");
  const body = items.length ? html("ul", {}, items) : none;
  return html("section", { class: "examples" }, html("h2", {}, "In use"), body);
}

/** Only a web address becomes a link. */
function link(source) {
  if (!/^https?:\/\//i.test(source)) return html("span", { title: source }, source.split(/[/\\]/).pop());
  const attributes = { href: source, title: source, target: "_blank", rel: "noopener noreferrer" };
  return html("a", attributes, source.replace(/^https?:\/\/(www\.)?/i, ""));
}
