// The chart of a term's evidence: the strongest of each kind, and the rest on request.

import { html, signed, tone, whole } from "./dom.js";

/** By a feature's family: a plain name, and the question that it bears on. */
const KNOWN = {
  ratings: ["High or low ratings", "polarity"],
  pros_cons: ["Pros or cons", "polarity"],
  seeds: ["Near seed words", "polarity"],
  coherence: ["Nearby clauses", "polarity"],
  markers: ["After intensifiers", "subjectivity"],
  opinions_nearby: ["Among opinions", "subjectivity"],
  negated: ["Negated", "subjectivity"],
  parts: ["Its own words"],
  domains: ["Other domains"],
  corpus: ["Use in this corpus"],
  nearby: ["Words nearby"],
  encoder: ["General meaning"],
  neighbours: ["Similar contexts"],
  conjunctions: ["Joined by and, but"],
  kin: ["Related forms"],
  spelling: ["Similar spellings"],
  patterns: ["Shared patterns"],
  cohesion: ["Words stick together", "phrase"],
  enclosed: ["In a longer phrase", "phrase"],
  share_of_word: ["Share of its rarest word", "phrase"],
  frequency: ["How common", "phrase"],
  ends_clause: ["Ends a clause", "phrase"],
};
const PROBABILITIES = {
  "model:entry": "Belongs in the lexicon",
  "model:subjective": "Gives an opinion",
  "model:fact": "Is a polar fact",
  "model:topic": "Is a topic",
};
const GROUPS = { subjectivity: "Is it an opinion?", polarity: "Which way?", phrase: "Is it one term?" };
const SHOWN = 4;
let unfolded = false;

export function evidenceView(card, ranges) {
  if (card.model_subjectivity === undefined) return null;
  const { model_polarity: meaning, lean, high, low } = card;
  const interval = card.weight_min === null ? null : [card.weight_min, card.weight_max];
  const features = Object.entries(card.evidence).map(([name, value]) => feature(name, value, ranges));
  const probabilities = { "model:subjective": card.model_subjectivity, ...card.evidence };
  const groups = ["subjectivity", "polarity"].map((kind) => {
    const bars = strongest(features, kind);
    return bars.length > 0 && group(GROUPS[kind], bars);
  });
  return html(
    "section",
    { class: "evidence" },
    html("h2", {}, "The model’s view"),
    Object.entries(PROBABILITIES).map(([name, label]) => {
      const value = probabilities[name];
      return value !== undefined && bar(label, value, `${Math.round(value * 100)}%`, { centred: false, polar: false });
    }),
    bar("Means", meaning, signed(meaning)),
    bar("Leans here", lean, signed(lean), { interval }),
    high + low > 0 && split(high, low),
    groups,
    features.length > 0 && everything(features),
  );
}

/** `share` is the value as a share of how far this feature reaches in the project. */
function feature(name, value, ranges) {
  const [family, part] = name.split(":");
  const [least, most] = ranges[name] ?? [value, value];
  const plain = (text) => text.replaceAll("_", " ");
  const [title = family[0].toUpperCase() + plain(family.slice(1)), kind = part] =
    family === "marker" ? [`After “${part}”`, "subjectivity"] : (KNOWN[family] ?? []);
  const label = part && !(kind in GROUPS) ? `${title}: ${plain(part)}` : title;
  const share = value / (Math.max(-least, most, Math.abs(value)) || 1);
  return { family, label, kind, value, share };
}

/** One of each family at most, so that thirty markers do not crowd out the rest. */
function strongest(features, kind) {
  const ranked = features.filter((each) => each.kind === kind && Math.abs(each.value) >= 0.005);
  ranked.sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
  const leads = (each) => ranked.find(({ family }) => family === each.family) === each;
  return ranked.filter(leads).slice(0, SHOWN);
}

function everything(features) {
  const titleOf = ({ kind }) => GROUPS[kind] ?? "Other";
  const ontoggle = ({ target }) => (unfolded = target.open);
  return html(
    "details",
    { class: "features", ontoggle, ...(unfolded && { open: "" }) },
    html("summary", {}, `All ${features.length} values`),
    [...new Set(features.map(titleOf))].map((title) =>
      group(title, features.filter((each) => titleOf(each) === title)),
    ),
  );
}

const group = (title, features) =>
  html("div", { class: "features" }, html("h2", {}, title), features.map(featureBar));

const featureBar = ({ label, share, value, kind }) =>
  bar(label, share, signed(value), { polar: kind === "polarity" });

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
