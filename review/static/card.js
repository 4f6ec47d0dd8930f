// One term: what it is, the sentences that use it, and its evidence.

import { counted, html, signed, tone, whole } from "./dom.js";

const SIDES = { pro: "pro", con: "con", high: "high rating", low: "low rating" };
const ORIGINS = { seed: "seed word", label: "training label", import: "imported" };

/** Plain names for the features we know, and whether they speak of polarity. Others show as named. */
const FEATURES = {
  ratings: ["High or low ratings", true],
  pros_cons: ["Pros or cons", true],
  seeds: ["Near seed words", true],
  conjunctions: ["Joined by and, but", true],
  markers: ["After intensifiers", false],
};
/** Of a family of features such as `marker:very`, only the strongest are shown. */
const OF_A_FAMILY = 4;

export function verdictName({ decision, polarity }) {
  if (decision === "subjective") return `accepted as ${tone(polarity)}`;
  return decision === "objective" ? "rejected" : "marked ambiguous";
}

export function cardView(card, verdict, ranges) {
  return [
    html("header", {}, html("h1", { dir: "auto" }, card.term), facts(card, verdict)),
    html("div", { class: "columns" }, examples(card), evidence(card, ranges)),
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

function evidence(card, ranges) {
  if (card.model_subjectivity === undefined) return null;
  const { model_subjectivity: opinion, model_polarity: meaning, lean, high, low } = card;
  const interval = card.weight_min === null ? null : [card.weight_min, card.weight_max];
  const features = strongest(card.evidence).map(([name, value]) => {
    const [least, most] = ranges[name] ?? [value, value];
    const [label, polar] = FEATURES[name] ?? [named(name), name.includes("polarity")];
    const reach = Math.max(-least, most, Math.abs(value)) || 1;
    const centred = polar || Math.min(least, value) < 0;
    const text = centred ? signed(value) : value.toFixed(2);
    return bar(label, value / reach, text, { centred, polar });
  });
  return html(
    "section",
    { class: "evidence" },
    html("h2", {}, "The model’s view"),
    bar("Gives an opinion", opinion, `${Math.round(opinion * 100)}%`, { centred: false, polar: false }),
    bar("Means", meaning, signed(meaning)),
    bar("Leans here", lean, signed(lean), { interval }),
    high + low > 0 && split(high, low),
    features.length > 0 && html("h2", {}, "Evidence"),
    html("div", { class: "features" }, features),
  );
}

function named(feature) {
  const text = feature.replace(/^marker:(.*)/, "after “$1”").replace(":", ": ").replaceAll("_", " ");
  return text[0].toUpperCase() + text.slice(1);
}

function strongest(evidence) {
  const family = ([name]) => name.split(":")[0];
  const families = [...Map.groupBy(Object.entries(evidence), family).values()];
  families.sort((a, b) => a.length - b.length);
  return families.flatMap((members) =>
    members.length > OF_A_FAMILY ? members.sort((a, b) => b[1] - a[1]).slice(0, OF_A_FAMILY) : members,
  );
}

/** `share` runs from -1 to 1 if the bar is centred, and from 0 to 1 if not. */
function bar(label, share, text, { centred = true, polar = true, interval = null } = {}) {
  const place = (value) => (centred ? 50 + 50 * value : 100 * value);
  const span = (kind, from, to) =>
    html("i", {
      class: kind,
      style: { left: `${place(Math.min(from, to))}%`, right: `${100 - place(Math.max(from, to))}%` },
    });
  return html(
    "div",
    { class: "bar", title: interval ? `95% interval: ${interval.map(signed).join(" to ")}` : label },
    html("span", {}, label),
    html(
      "div",
      { class: centred ? "track centred" : "track" },
      span(polar ? tone(share) : "strength", 0, share),
      interval && span("interval", ...interval),
    ),
    html("b", {}, text),
  );
}

function split(high, low) {
  const part = (kind, count) => count && html("i", { class: kind, style: { flexGrow: count } });
  return html(
    "div",
    { class: "split" },
    html("div", {}, part("negative", low), part("positive", high)),
    html("span", {}, `${whole(low)} low or con`),
    html("span", {}, `${whole(high)} high or pro`),
  );
}
