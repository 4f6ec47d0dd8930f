// One term: what it is, the sentences that use it, and its evidence.

import { counted, html, signed, tone } from "./dom.js";
import { evidenceView } from "./evidence.js";

const SIDES = { pro: "pro", con: "con", high: "high rating", low: "low rating" };
const ORIGINS = { seed: "seed word", label: "training label", import: "imported", model: "labelled by a language model" };
const KINDS = { opinion: "an opinion", fact: "a fact", topic: "a topic" };

export function verdictName({ decision, polarity }) {
  const names = {
    subjective: `accepted as ${tone(polarity)}`,
    fact: `a ${tone(polarity)} fact`,
    topic: "a topic",
    objective: "rejected",
    ambiguous: "marked ambiguous",
    withdrawn: "withdrawn",
  };
  return names[decision];
}

export const differ = (verdicts) => new Set(verdicts.map(({ answer }) => answer)).size > 1;

/** `verdict` is the reviewer's own. */
export function cardView(card, verdict, ranges) {
  return [
    html("header", {}, html("h1", { dir: "auto" }, card.term), summary(card, verdict), reviewers(card)),
    html("div", { class: "columns" }, examples(card), evidenceView(card, ranges)),
  ];
}

function summary(card, verdict) {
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
    verdict ? tag(verdictName(verdict), "verdict") : card.kind in KINDS && tag(KINDS[card.kind]),
    !verdict && card.confident && tag(`in the export at ${signed(card.weight)}`),
    card.disputed ? tag("disputed", "own") : card.own && tag("the domain’s own", "own"),
    card.rejected && tag(`left out: ${card.rejected}`),
    html("span", {}, plain.filter(Boolean).join(" · ")),
  );
}

/** Who said what: the verdicts and notes that stand and, on request, every change. */
function reviewers({ verdicts, notes, history }) {
  const said = ({ reviewer, decision, polarity, note, undone }, when = "") => {
    const strength = ["subjective", "fact"].includes(decision) && signed(polarity);
    const parts = [verdictName({ decision, polarity }), strength, note && `“${note}”`, undone && "(undone)"];
    return html("p", {}, when, html("b", {}, `${reviewer || "No name"}: `), parts.filter(Boolean).join(" ") || "note cleared");
  };
  if (!history.length) return null;
  return html(
    "div",
    { class: "reviewers" },
    differ(verdicts) && html("p", { class: "differ" }, "Reviewers differ. Your next verdict settles it."),
    [...verdicts, ...notes].map((row) => said(row)),
    html("details", {}, html("summary", {}, "History"), history.map((row) => said(row, row.changed && `${row.changed} UTC · `))),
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
  if (!/^https?:\/\//i.test(source)) return html("span", {}, source);
  const attributes = { href: source, title: source, target: "_blank", rel: "noopener noreferrer" };
  return html("a", attributes, source.replace(/^https?:\/\/(www\.)?/i, ""));
}
