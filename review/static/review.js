// The review desk. Cards are fetched ahead, so that a key shows the next term without waiting.

import { read, settled, write } from "./api.js";
import { cardView, verdictName } from "./card.js";
import { $, html, signed, tone, warn, whole } from "./dom.js";

const PAGE = 100;
const AHEAD = 8;
/** The polarity proposed for a term without a score, and the least that a flip gives. */
const [USUAL, WEAK] = [0.6, 0.25];

const form = $("#query");
const cards = new Map(); // by term: the promise of its card
const given = new Map(); // by term: the verdict given on this page, or null if withdrawn
let steps = []; // what `undo` takes back, the latest last
let list = { entries: [], at: 0 };
let card = null; // the one on show
let proposed = 0; // the polarity that `accept` would give it
let ranges = {};
let recounting;

function verdictOn(entry) {
  if (given.has(entry.term)) return given.get(entry.term);
  return entry.origin === "verdict" ? entry : null;
}

// The list

async function open() {
  const query = Object.fromEntries(new FormData(form));
  const opened = (list = { query, entries: [], at: 0, more: true });
  card = null;
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
  await settled();
  await extend(opened);
  if (opened !== list) return;
  cards.clear();
  given.clear();
  const label = form.querySelector("[name=queue]:checked").parentElement;
  $("#title").textContent = label.querySelector("span").textContent;
  $("#hint").textContent = label.title;
  $("#terms").replaceChildren();
  await show(list.entries[0]?.typed && list.entries.length > 1 ? 1 : 0);
  recount();
}

/** Verdicts shorten a queue while it is read, so ask from its start and keep what is new. */
async function extend(target) {
  target.more = false;
  const limit = target.entries.length + PAGE;
  const { entries, more, search } = await read("terms", { ...target.query, limit });
  const known = new Set(target.entries.map((entry) => entry.term));
  target.entries.push(...entries.filter((entry) => !known.has(entry.term)));
  target.more = more;
  if (search && !known.size && !entries.some((entry) => entry.term === search)) {
    target.entries.unshift({ term: search, typed: true });
  }
}

/** What a term means or, if it is ambiguous and the corpus puts it clearly on one side, its weight. */
const side = ({ decision, polarity, weight, weight_min, weight_max }) =>
  (decision === "ambiguous" && weight_min * weight_max > 0 && weight) || polarity;

function row(entry, index) {
  const verdict = verdictOn(entry);
  const marks = { subjective: "✓", objective: "✕", ambiguous: "?" };
  const colour = tone(verdict ? verdict.polarity : side(entry));
  return html(
    "li",
    { class: verdict?.decision ?? "", onclick: () => show(index) },
    html("i", { class: colour, title: verdict ? verdictName(verdict) : colour }, marks[verdict?.decision]),
    html("span", { dir: "auto" }, entry.term),
    html("small", {}, entry.typed ? "add" : whole(entry.count)),
  );
}

function redraw(term) {
  const index = list.entries.findIndex((entry) => entry.term === term);
  const old = $("#terms").children[index];
  if (!old) return;
  const fresh = row(list.entries[index], index);
  fresh.ariaCurrent = old.ariaCurrent;
  old.replaceWith(fresh);
}

async function recount() {
  for (const [queue, size] of Object.entries(await read("sizes"))) {
    $(`[data-size=${queue}]`).textContent = whole(size);
  }
}

// The card

function fetchCard(term) {
  if (!cards.has(term)) {
    cards.set(term, read("card", { term }));
    cards.get(term).catch(() => cards.delete(term));
  }
  return cards.get(term);
}

async function show(index) {
  const [shown, rows] = [list, $("#terms")];
  const at = (list.at = Math.max(0, Math.min(index, list.entries.length)));
  card = null; // no key may judge a term before it is seen
  if (list.more && at + 3 * AHEAD > list.entries.length) list.growing = extend(list);
  if (at === list.entries.length) await list.growing;
  const entry = shown.entries[at];
  const fetched = entry ? await fetchCard(entry.term) : null;
  if (shown !== list || at !== list.at) return;
  card = fetched;
  const drawn = rows.children.length;
  rows.append(...list.entries.slice(drawn).map((entry, offset) => row(entry, drawn + offset)));
  rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
  rows.children[at]?.setAttribute("aria-current", "true");
  rows.children[at]?.scrollIntoView({ block: "nearest" });
  $("#card").replaceChildren(...(card ? cardView(card, verdictOn(card), ranges) : ending()));
  $("#card").scrollTop = 0;
  resetControls();
  for (const next of list.entries.slice(at + 1, at + 1 + AHEAD)) fetchCard(next.term);
}

function ending() {
  const [title, advice] = list.entries.length
    ? ["That was the last one", "Your verdicts are in every export now. `lexmine score` learns from them."]
    : ["Nothing waits here", "Try another queue, or fewer filters."];
  return [html("div", { class: "ending" }, html("h1", {}, title), html("p", {}, advice))];
}

function resetControls() {
  const verdict = card && verdictOn(card);
  for (const control of $("#actions").querySelectorAll("button, input")) control.disabled = !card;
  $("#undo").disabled = !steps.length;
  $("#withdraw").hidden = !verdict;
  $("#note").value = verdict?.note ?? "";
  const accepted = verdict?.decision === "subjective" ? verdict.polarity : null;
  const scored = card && card.origin !== "verdict" && side(card);
  propose(accepted ?? (scored || (card?.model_polarity ?? USUAL)));
}

const flipped = () => (proposed > 0 ? -1 : 1) * Math.max(Math.abs(proposed), WEAK);

function propose(polarity) {
  $("#polarity").value = proposed = Math.max(-1, Math.min(1, polarity));
  $("#shown").textContent = signed(proposed);
  $("#accept").className = $("#shown").className = tone(proposed);
  $("#accept span").textContent = `Accept as ${tone(proposed)}`;
  $("#flip span").textContent = `Flip to ${tone(flipped())}`;
}

const nudge = (step) => card && propose(Math.round(proposed * 10 + step) / 10);

// Verdicts

/** Show a verdict at once, and take it back if the server does not confirm it. */
function change(term, verdict, earlier, stored, what) {
  given.set(term, verdict);
  redraw(term);
  clearTimeout(recounting);
  stored.then(
    () => {
      clearTimeout(recounting);
      recounting = setTimeout(recount, 1500);
    },
    (error) => {
      given.set(term, earlier);
      redraw(term);
      warn(`${what} “${term}” was not stored. ${error.message}`);
    },
  );
}

/** Without a decision, the verdict is withdrawn. */
function judge(decision, polarity = null) {
  if (!card) return;
  const { term } = card;
  const earlier = verdictOn(card);
  if (!decision && !earlier) return;
  const verdict = decision ? { term, decision, polarity, note: $("#note").value } : null;
  const request = crypto.randomUUID();
  const stored = write("give", { term, decision: "withdrawn", ...verdict, request });
  const step = { term, verdict, earlier, request };
  steps.push(step);
  stored.catch(() => {
    steps = steps.filter((other) => other !== step);
    $("#undo").disabled = !steps.length;
  });
  change(term, verdict, earlier, stored, "Your verdict on");
  show(list.at + 1);
}

function undo() {
  if (!steps.length) return;
  const { term, verdict, earlier, request } = steps.pop();
  change(term, earlier, verdict, write("undo", { request }), "Undoing your verdict on");
  const index = list.entries.findIndex((entry) => entry.term === term);
  if (index >= 0) return show(index);
  form.search.value = term;
  search();
}

// Controls

const ACTIONS = {
  accept: () => judge("subjective", proposed),
  flip: () => judge("subjective", flipped()),
  reject: () => judge("objective"),
  ambiguous: () => judge("ambiguous"),
  withdraw: () => judge(null),
  undo,
};
const MOVES = {
  j: () => show(list.at + 1),
  k: () => show(list.at - 1),
  arrowdown: () => show(list.at + 1),
  arrowup: () => show(list.at - 1),
  arrowleft: () => nudge(-1),
  arrowright: () => nudge(1),
  n: () => $("#note").focus(),
  "/": () => form.search.select(),
};
const KEYS = { ...MOVES };
for (const [id, action] of Object.entries(ACTIONS)) {
  $(`#${id}`).onclick = KEYS[$(`#${id} kbd`).textContent.toLowerCase()] = action;
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches("#note, [type=search]")) {
    if (key === "enter" || key === "escape") event.target.blur();
  } else if (key in KEYS && !event.target.matches(key.startsWith("arrow") ? "#query *" : "select")) {
    event.preventDefault();
    if (!event.repeat || key in MOVES) KEYS[key](); // a key held down gives one verdict
  }
});

let typing;
function search() {
  form.queue.value = "all";
  card = null;
  clearTimeout(typing);
  typing = setTimeout(open, 150);
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  if (target === form.search) return search();
  if (target.name === "queue") form.search.value = "";
  open();
};
addEventListener("click", ({ target, detail }) => detail && target.matches("[type=radio]") && target.blur());
form.onchange = ({ target }) => target.matches("select") && target.blur();
$("#polarity").oninput = ({ target }) => propose(target.valueAsNumber);

for (const [name, value] of new URLSearchParams(location.search)) {
  const field = form.elements.namedItem(name);
  if (field) field.value = value;
}
ranges = await read("ranges");
await open();
