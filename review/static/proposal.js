// The polarity that a verdict would give the term on show, and the weight that would be exported.

import { $, signed, tone } from "./dom.js";

/** The polarity proposed for a term without a score, and the least that a flip gives. */
const [USUAL, WEAK] = [0.6, 0.25];

/** `fitted` holds until the reviewer gives a strength. */
export let proposal = { polarity: 0, fitted: true };
/** The decision to which the page leads: a fact stays a fact unless the reviewer says otherwise. */
export let usual = "subjective";
let fittedWeight = 0;

/** What a term means or, if it is ambiguous and the corpus puts it clearly on one side, its weight. */
export const side = ({ decision, kind, polarity, weight }) =>
  decision === "ambiguous" && kind === "opinion" ? weight : polarity;

export const flipped = () => (proposal.polarity > 0 ? -1 : 1) * Math.max(Math.abs(proposal.polarity), WEAK);

export function proposeFor(card, verdict) {
  fittedWeight = card?.fitted_weight ?? 0;
  usual = (verdict?.decision ?? card?.kind) === "fact" ? "fact" : "subjective";
  if (["subjective", "fact"].includes(verdict?.decision)) propose(verdict.polarity, Boolean(verdict.fitted));
  else propose((card && ((card.origin !== "verdict" && side(card)) || card.model_polarity)) || USUAL, true);
}

export const nudge = (step) => propose(Math.round(proposal.polarity * 10 + step) / 10, false);

function propose(value, fitted) {
  const polarity = Math.max(-1, Math.min(1, value));
  const kept = fitted && fittedWeight * polarity > 0;
  proposal = { polarity, fitted };
  $("#polarity").value = polarity;
  $("#shown").textContent = signed(polarity);
  $("#weight").textContent = `Exported weight ${kept ? `${signed(fittedWeight)}, as fitted` : signed(polarity)}`;
  $("#accept").className = $("#fact").className = "";
  $(usual === "fact" ? "#fact" : "#accept").className = $("#shown").className = tone(polarity);
  $("#accept span").textContent = `${usual === "fact" ? "Opinion," : "Accept as"} ${tone(polarity)}`;
  $("#flip span").textContent = `Flip to ${tone(flipped())}`;
  $("#fact span").textContent = `Fact, ${tone(polarity)}`;
}

$("#polarity").oninput = ({ target }) => propose(target.valueAsNumber, false);
