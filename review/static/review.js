// The review page. Cards are fetched ahead, so that a key shows the next term without waiting.

import { draft, read, unsent, write } from "./api.js";
import { cardView, differ, verdictName } from "./card.js";
import { $, html, tone, warn, whole } from "./dom.js";
import { flipped, nudge, proposal, proposeFor, side, usual } from "./proposal.js";
import { reviewer } from "./reviewer.js";

const PAGE = 25;
const AHEAD = 8;
const MARKS = { subjective: "✓", fact: "✓", topic: "◦", objective: "✕", ambiguous: "?" };

const form = $("#query");
const cards = new Map(); // by term: the promise of its card
const given = new Map(); // by term: the verdict given since the list opened, or null if none is left
const noted = new Map(); // by term: the note written since then
let steps = []; // what `undo` takes back, the latest last
let list = { entries: [], at: 0 };
let card = null; // the one on show
let ranges = {};
let recounting, typing;

/** Of some verdicts or notes, the reviewer's own or else the one that has no name. */
const own = (rows) => rows.find((row) => row.reviewer === reviewer) ?? rows.find((row) => !row.reviewer);
const verdictOn = ({ term, verdicts }) => (given.has(term) ? given.get(term) : own(verdicts));
const noteOn = ({ term, notes }) => noted.get(term) ?? own(notes)?.note ?? "";
const lastChange = ({ history }) => history.at(-1)?.id ?? 0;

// The list

async function open() {
  leaveCard();
  clearTimeout(typing);
  const query = Object.fromEntries(new FormData(form));
  const opened = (list = { query, entries: [], at: 0, limit: PAGE, blind: query.queue === "overlap" });
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
  for (const map of [cards, given, noted]) map.clear();
  for (const { name, values } of unsent()) showChange(name, values);
  await extend(opened);
  if (opened !== list) return;
  const label = form.querySelector("[name=queue]:checked").parentElement;
  $("#title").textContent = label.querySelector("span").textContent;
  $("#hint").textContent = label.title;
  $("#terms").replaceChildren();
  await show(query.search ? 0 : Math.max(0, list.entries.findIndex(({ term }) => !given.get(term))));
  await recount();
}

/** Verdicts shorten a queue while it is read, so ask from its start and keep what is new. */
async function extend(target) {
  const wanted = target.entries.length + AHEAD;
  target.more = false;
  for (; ; target.limit += PAGE) {
    const { entries, more, search } = await read("terms", { ...target.query, limit: target.limit, reviewer });
    const known = new Set(target.entries.map((entry) => entry.term));
    if (search && !known.size && entries[0]?.term !== search) target.entries.push({ term: search, typed: true });
    target.entries.push(...entries.filter((entry) => !known.has(entry.term)));
    if (!more || target.entries.length >= wanted) return void (target.more = more);
  }
}

function drawNewRows() {
  const drawn = $("#terms").children.length;
  $("#terms").append(...list.entries.slice(drawn).map((entry, offset) => row(entry, drawn + offset)));
}

function row(entry, index) {
  const seen = list.blind ? {} : entry;
  const decision = seen.kind && seen.kind !== "opinion" ? seen.kind : seen.decision;
  const stored = seen.origin === "verdict" ? { ...seen, decision } : null;
  const verdict = given.has(entry.term) ? given.get(entry.term) : stored;
  const colour = tone(verdict ? verdict.polarity : side(seen));
  return html(
    "li",
    { class: verdict?.decision ?? "", onclick: () => show(index) },
    html("i", { class: colour, title: verdict ? verdictName(verdict) : colour }, MARKS[verdict?.decision]),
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
  for (const [queue, size] of Object.entries(await read("sizes", { reviewer }))) {
    $(`[data-size=${queue}]`).textContent = whole(size);
  }
}

// The card

function fetchCard(term) {
  if (!cards.has(term)) cards.set(term, read("card", { term }));
  return cards.get(term);
}

/** The card without all that could give away what the other reviewers said. */
function blinded(full) {
  const hidden = { verdicts: [], notes: [], history: [], origin: "", decision: "", rejected: null };
  return { ...full, ...hidden, kind: full.model_kind, polarity: full.model_polarity, confident: 0 };
}

/** No key may judge a term before it is seen. */
function leaveCard() {
  saveNote();
  card = null;
  $("#card").ariaBusy = "true";
}

async function show(index) {
  leaveCard();
  const [shown, rows] = [list, $("#terms")];
  const at = (list.at = Math.max(0, Math.min(index, list.entries.length)));
  if (list.more && at + AHEAD >= list.entries.length) list.growing = extend(list);
  if (at === list.entries.length) await list.growing;
  const entry = shown.entries[at];
  const fetched = entry ? await fetchCard(entry.term) : null;
  if (shown !== list || at !== list.at) return;
  card = fetched && list.blind ? blinded(fetched) : fetched;
  drawNewRows();
  rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = rows.children[at];
  current?.setAttribute("aria-current", "true");
  if (current) rows.scrollTop = current.offsetTop - rows.offsetTop - rows.clientHeight / 3;
  $("#card").replaceChildren(...(card ? cardView(card, verdictOn(card), ranges) : ending()));
  $("#card").scrollTop = 0;
  $("#card").ariaBusy = "false";
  resetControls();
  for (const next of list.entries.slice(at + 1, at + 1 + AHEAD)) fetchCard(next.term);
}

function ending() {
  const [title, advice] = list.entries.length
    ? ["That was the last one", "Saved verdicts count in every export. `lexmine score` learns from them."]
    : ["Nothing waits here for you", "Try another queue, or fewer filters. Terms on another reviewer’s page are left to them."];
  return [html("div", { class: "ending" }, html("h1", {}, title), html("p", {}, advice))];
}

function resetControls() {
  const verdict = card && verdictOn(card);
  for (const control of $("#actions").querySelectorAll("button, input")) control.disabled = !card;
  $("#undo").disabled = !steps.length;
  $("#withdraw").hidden = !verdict;
  $("#note").value = card ? noteOn(card) : "";
  proposeFor(card, verdict);
}

// Verdicts and notes

/** A change shows at once, whenever it may be stored. */
function showChange(name, { term, decision, note, earlier, ...rest }) {
  if (name === "undo") given.set(term, earlier ?? null);
  else if (decision) given.set(term, decision === "withdrawn" ? null : { decision, ...rest });
  else if (note !== undefined) noted.set(term, note);
  redraw(term);
}

function change(name, values) {
  showChange(name, values);
  return write(name, { ...values, reviewer });
}

function saveNote() {
  const note = $("#note").value.trim();
  if (card && note !== noteOn(card)) change("give", { term: card.term, note, settles: lastChange(card) });
  draft(false);
}

/** A verdict overrules others only where the card shows a disagreement, or a verdict without a name. */
function judge(decision, strength = {}) {
  if (!card) return;
  const { term, verdicts } = card;
  const earlier = verdictOn(card);
  if (decision === "withdrawn" && !earlier) return;
  const settling = (differ(verdicts) && decision !== "withdrawn") || verdicts.some((each) => !each.reviewer);
  saveNote();
  const request = change("give", { term, decision, ...strength, settles: settling ? lastChange(card) : 0 });
  steps.push({ term, earlier, of: request });
  show(list.at + 1);
}

function undo() {
  const step = steps.pop();
  if (!step) return;
  change("undo", step);
  const index = list.entries.findIndex((entry) => entry.term === step.term);
  if (index >= 0) return show(index);
  form.search.value = step.term;
  search();
}

addEventListener("written", ({ detail: { name, values, answer, refused } }) => {
  cards.delete(values.term);
  if (refused) {
    steps = steps.filter((step) => step.of !== values.request);
    given.delete(values.term);
    redraw(values.term);
  } else if (name === "give" && values.decision && !list.blind && differ(answer)) {
    const said = answer.map((each) => `${each.reviewer || "no name"}: ${verdictName(each)}`).join("; ");
    warn(`Reviewers differ on “${values.term}” (${said}). All are kept, and it waits in Disagreements.`);
  } else if (name === "undo" && card?.term === values.term && document.activeElement !== $("#note")) {
    refreshCard(values.term);
  }
  clearTimeout(recounting);
  recounting = setTimeout(recount, 1500);
});

async function refreshCard(term) {
  const fresh = await fetchCard(term);
  if (card?.term !== term || list.blind) return;
  card = fresh;
  $("#card header").replaceWith(cardView(card, verdictOn(card), ranges)[0]);
  if (proposal.fitted) proposeFor(card, verdictOn(card));
}

// Controls

const ACTIONS = {
  accept: () => judge("subjective", proposal),
  flip: () => judge(usual, { polarity: flipped() }),
  fact: () => judge("fact", proposal),
  topic: () => judge("topic"),
  reject: () => judge("objective"),
  ambiguous: () => judge("ambiguous"),
  withdraw: () => judge("withdrawn"),
  undo,
};
const MOVES = {
  j: () => show(list.at + 1),
  k: () => show(list.at - 1),
  arrowdown: () => show(list.at + 1),
  arrowup: () => show(list.at - 1),
  arrowleft: () => card && nudge(-1),
  arrowright: () => card && nudge(1),
  n: () => $("#note").focus(),
  "/": () => form.search.select(),
};
const KEYS = { ...MOVES };
for (const [id, action] of Object.entries(ACTIONS)) {
  KEYS[$(`#${id} kbd`).textContent.toLowerCase()] = action;
  $(`#${id}`).onclick = ({ detail: clicks }) => clicks < 2 && action(); // a double click is one verdict
}
$("#next").onclick = MOVES.j;
$("#previous").onclick = MOVES.k;

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches("#note, #reviewer, [type=search]")) {
    if (key === "enter" || key === "escape") event.target.blur();
  } else if (key in KEYS && !event.target.matches(key.startsWith("arrow") ? "#query *" : "select")) {
    event.preventDefault();
    if (!event.repeat || key in MOVES) KEYS[key](); // a key held down gives one verdict
  }
});

function search() {
  form.queue.value = "all";
  leaveCard();
  list = { entries: [], at: 0 };
  clearTimeout(typing);
  typing = setTimeout(open, 150);
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  if (target === form.search) return search();
  if (target.name === "queue") form.search.value = "";
  open();
};
form.onchange = ({ target }) => target.matches("select") && target.blur();
// A clicked control gives up the focus, or Space would press it again.
addEventListener("click", ({ target, detail }) => detail && target.closest("[type=radio], button")?.blur());
addEventListener("pagehide", saveNote);
addEventListener("renamed", open);
$("#note").onchange = saveNote;
$("#note").oninput = () => draft(true);
$("#terms").onscroll = ({ target: { scrollTop, scrollHeight, clientHeight } }) => {
  if (list.more && scrollTop + clientHeight > scrollHeight - 20) list.growing = extend(list).then(drawNewRows);
};

for (const [name, value] of new URLSearchParams(location.search)) {
  const field = form.elements.namedItem(name);
  if (field) field.value = value;
}
ranges = await read("ranges");
await open();
