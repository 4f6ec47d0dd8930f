// Topics by praise and blame, one topic over time and across products, and its sentences.

import { read } from "./api.js";
import "./reviewer.js";
import { $, chart, counted, html, line, svg, text, tone, whole } from "./dom.js";

const [MOST_TOPICS, MOST_PRODUCTS, MOST_MONTHS, PAGE] = [200, 20, 120, 20];
const TONES = { better: "positive", worse: "negative", "": "neutral" };
const POLL_MS = 2000;
const NOTES = {
  missing: "No topics yet. They appear here once counted: `lexmine review` does that as it starts, and so does `lexmine topics`.",
  outdated: "These counts are older than the lexicon or its verdicts. `lexmine topics` renews them, and this page follows.",
  current: "",
};
let topics = [];
const percent = (share) => `${Math.round(100 * share)}%`;
const isJudged = (group) => group.share !== null;
let current = null;
let asked = null;

function showList() {
  const [search, order] = [$("#search").value.trim().toLowerCase(), $("#order").value];
  const found = topics.filter(({ forms }) => forms.includes(search));
  const shown = found.toSorted((a, b) => b[order] - a[order]).slice(0, MOST_TOPICS);
  const most = Math.max(1, ...shown.flatMap(({ positive, negative }) => [positive, negative]));
  const bar = (count, side) =>
    html("small", { class: side }, html("i", { style: { width: `${(68 * count) / most}%` } }), whole(count));
  const rows = shown.map((each) =>
    html(
      "a",
      { href: `#${encodeURIComponent(each.topic)}`, ...(each === current && { "aria-current": "true" }) },
      html("span", { title: each.topic }, each.topic),
      bar(each.negative, "negative"),
      bar(each.positive, "positive"),
    ),
  );
  const rest = found.length - shown.length;
  $("#list").replaceChildren(...rows, html("p", {}, rest ? `And ${whole(rest)} more.` : ""));
}

function wordsView(name, side, count, words) {
  const button = (filters, ...label) => html("button", { onclick: () => showSentences(filters, true) }, label);
  return html(
    "div",
    { class: `words ${tone(side)}` },
    button({ side }, `${name} in ${counted(count, "review")}`),
    words.map(([words, reviews]) => button({ side, words }, words, html("small", {}, whole(reviews)))),
  );
}

/** A month or product in a plot. A click shows its sentences. */
function groupView(by, group, area, ...parts) {
  const { name, positive, negative, share, share_min, share_max, judged } = group;
  const interval = `${percent(share)} praise (${percent(share_min)} to ${percent(share_max)})`;
  const label = `${name}: praised in ${whole(positive)}, blamed in ${whole(negative)}; ${interval}`;
  const onclick = () => showSentences({ [by]: name }, true);
  const onkeydown = (event) => event.key === "Enter" && onclick();
  return svg(
    "g",
    { role: "button", tabindex: 0, class: TONES[judged], onclick, onkeydown },
    svg("title", {}, judged ? `${label}; ${judged} than the others` : label),
    svg("rect", { ...area, class: "area" }),
    parts,
  );
}

function usualShare(groups) {
  const sum = (name) => groups.reduce((total, group) => total + group[name], 0);
  return sum("positive") / (sum("positive") + sum("negative"));
}

function monthsView(all) {
  const number = ({ name }) => 12 * Number(name.slice(0, 4)) + Number(name.slice(5)) - 1;
  const last = number(all.at(-1));
  const months = all.filter((month) => last - number(month) < MOST_MONTHS);
  const span = last - number(months[0]) + 1;
  const [step, y] = [600 / span, (share) => 160 - 150 * share];
  const x = (month) => 42 + step * (month - last + span - 0.5);
  const most = Math.max(...months.map(({ positive, negative }) => positive + negative));
  const width = Math.min(0.7 * step, 36);
  const points = months.map((month) => {
    const at = x(number(month));
    const [blame, praise] = [month.negative, month.positive].map((count) => (50 * count) / most);
    return groupView(
      "month",
      month,
      { x: at - step / 2, y: 0, width: step, height: 225 },
      line(at, y(month.share_min), at, y(month.share_max), "interval"),
      svg("circle", { cx: at, cy: y(month.share), r: Math.min(4, step / 2.5) }),
      svg("rect", { x: at - width / 2, y: 225 - blame, width, height: blame, class: "negative" }),
      svg("rect", { x: at - width / 2, y: 225 - blame - praise, width, height: praise, class: "positive" }),
    );
  });
  const every = [1, 2, 3, 6, 12, 24].find((months) => span / months <= 9);
  const ticks = Array.from({ length: span }, (_, back) => last - back).filter((month) => month % every === 0);
  const name = (month) => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;
  return chart(
    665,
    245,
    "Over time",
    [0, 0.5, 1].flatMap((share) => [line(42, y(share), 642, y(share)), text(36, y(share) + 4, "end", percent(share))]),
    points,
    line(42, y(usualShare(all)), 642, y(usualShare(all)), "usual"),
    text(36, 183, "end", whole(most)),
    ticks.map((month) => text(x(month), 241, "middle", name(month))),
  );
}

function productsView(all) {
  const products = all.slice(0, MOST_PRODUCTS).toSorted((a, b) => b.share - a.share);
  const [x, bottom] = [(share) => 200 + 390 * share, 22 * products.length];
  const rows = products.map((product, row) => {
    const [y, { name }] = [22 * row + 11, product];
    return groupView(
      "product",
      product,
      { x: 0, y: y - 11, width: 665, height: 22 },
      text(188, y + 4, "end", name.length > 28 ? `${name.slice(0, 27)}…` : name, "name"),
      line(x(product.share_min), y, x(product.share_max), y, "interval"),
      svg("circle", { cx: x(product.share), cy: y, r: 4 }),
      text(660, y + 4, "end", whole(product.positive + product.negative)),
    );
  });
  const note = all.length > products.length && `The ${products.length} most judged of ${whole(all.length)}`;
  return chart(
    665,
    bottom + 20,
    "Across products",
    [0, 0.5, 1].flatMap((share) => [line(x(share), 0, x(share), bottom), text(x(share), bottom + 16, "middle", percent(share))]),
    rows,
    line(x(usualShare(all)), 0, x(usualShare(all)), bottom, "usual"),
    text(660, bottom + 16, "end", "reviews"),
    note && text(0, bottom + 16, "start", note),
  );
}

async function showSentences(filters, scroll, offset = 0) {
  const request = (asked = { ...filters, topic: current.topic, limit: PAGE, offset });
  const found = await read("sentences", request);
  if (request !== asked) return;
  const items = found.map(({ before, match, after, side, product, month }) =>
    html(
      "li",
      { class: tone(side) },
      [before, html("mark", {}, match), after],
      html("small", {}, [product, month].filter(Boolean).join(" · ")),
    ),
  );
  const { side, words, product, month } = filters;
  const title = side > 0 ? "Praise" : side < 0 ? "Blame" : "Sentences";
  $("#sentences h2").textContent = [title, words, product, month].filter(Boolean).join(": ");
  $("#sentences ul")[offset ? "append" : "replaceChildren"](...items);
  $("#more").hidden = found.length < PAGE;
  $("#more").onclick = () => showSentences(filters, false, offset + PAGE);
  if (scroll) $("#sentences").scrollIntoView({ behavior: "smooth" });
}

async function showTopic() {
  const chosen = (current = topics.find(({ topic }) => `#${encodeURIComponent(topic)}` === location.hash) ?? topics[0]);
  showList();
  if (!chosen) return void ($("#topic").hidden = true);
  const { praise, blame, months, products } = await read("topic", { topic: chosen.topic });
  if (chosen !== current) return;
  $("#words").replaceChildren(
    html("h1", {}, chosen.topic),
    html("p", {}, `Named in ${counted(chosen.mentions, "review")}, as ${chosen.forms.replaceAll("|", ", ")}.`),
    wordsView("Praised", 1, chosen.positive, praise),
    wordsView("Blamed", -1, chosen.negative, blame),
  );
  for (const [id, groups, view] of [["#months", months, monthsView], ["#products", products, productsView]]) {
    const judged = groups.filter(isJudged);
    $(id).hidden = !judged.length;
    $(`${id} div`).replaceChildren(judged.length ? view(judged) : "");
  }
  $("#topic").hidden = false;
  await showSentences({}, false);
}

/** Asks again for as long as the counts are missing or out of date. */
async function load(before) {
  const { state, topics: rows } = await read("topics");
  if (state !== "current") setTimeout(load, POLL_MS, state);
  if (state === before) return;
  topics = rows.map(([topic, forms, mentions, positive, negative]) => (
    { topic, forms, mentions, positive, negative, judged: positive + negative }
  ));
  $("#state").textContent = NOTES[state] || (topics.length ? "" : "No topic is judged in these reviews.");
  await showTopic();
}

$("form").onsubmit = (event) => event.preventDefault();
$("form").oninput = showList;
addEventListener("hashchange", showTopic);
await load();
