// The categories page: one category's terms, the surest first, each to be kept or put out.

import { read, unsent, write } from "./api.js";
import { $, html, whole } from "./dom.js";

const PAGE = 100;
const search = $("[name=search]");
let name = new URLSearchParams(location.search).get("name");
let limit = PAGE;
let latest = 0;

async function listNames() {
  const sizes = await read("categories");
  name ??= Object.keys(sizes)[0];
  const links = Object.entries(sizes).map(([each, size]) =>
    html("a", { href: `?${new URLSearchParams({ name: each })}`, "aria-current": each === name }, each, html("small", {}, whole(size))),
  );
  $("#names").replaceChildren(...links);
  $("h1").textContent = name ?? "No categories yet: `lexmine run` makes them.";
}

async function listTerms() {
  const [asked, typed] = [(latest += 1), search.value.trim().toLowerCase()];
  const terms = name ? await read("category", { name, search: typed, limit }) : [];
  if (asked !== latest) return;
  $("#terms").replaceChildren(...terms.map(row));
  $("#more").hidden = terms.length < limit;
  $("#add").hidden = !name || !typed || terms.some(({ term }) => term === typed);
  $("#add").textContent = `Add “${typed}”`;
}

function row({ term, member, score, origin, count, examples: [example] }) {
  const waiting = unsent().findLast(({ values }) => values.term === term && values.category === name);
  let verdict = waiting ? waiting.values.belongs : origin === "verdict" ? member : null;
  const buttons = [true, false].map((belongs) =>
    html("button", { class: belongs ? "positive" : "negative", onclick: () => give(belongs) }, belongs ? "Yes" : "No"),
  );
  const state = origin === "verdict" ? "reviewed" : member || origin === "scale" ? origin : "near miss";
  const element = html(
    "tr",
    { tabindex: 0 },
    html("th", { scope: "row" }, term),
    html("td", { class: "answers" }, origin !== "scale" && buttons),
    html("td", {}, html("small", {}, [score?.toFixed(2), state, `${whole(count)}×`].filter(Boolean).join(" · "))),
    html("td", { class: "example" }, example && [example.before, html("mark", {}, example.match), example.after]),
  );
  function show() {
    buttons.forEach((button, at) => button.setAttribute("aria-pressed", verdict === !at));
    element.classList.toggle("member", verdict ?? (member || origin === "scale"));
  }
  function give(belongs) {
    verdict = verdict === belongs ? null : belongs;
    write("categorise", { term, category: name, belongs: verdict });
    show();
  }
  show();
  return element;
}

addEventListener("keydown", (event) => {
  if (event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
  const current = event.target.closest("tr");
  const answer = { y: ".positive", n: ".negative" }[event.key];
  if (!answer && !["ArrowDown", "ArrowUp"].includes(event.key)) return;
  event.preventDefault();
  if (!current) return $("#terms tr")?.focus();
  if (answer && event.repeat) return;
  if (answer) current.querySelector(answer)?.click();
  (event.key === "ArrowUp" ? current.previousElementSibling : current.nextElementSibling)?.focus();
});
addEventListener("written", ({ detail }) => {
  if (detail.refused || detail.values.added) listTerms();
  if (!unsent().length) listNames();
});
$("#find").onsubmit = (event) => event.preventDefault();
$("#add").onclick = () => write("categorise", { term: search.value, category: name, belongs: true, added: true });
$("#more").onclick = () => {
  limit += PAGE;
  listTerms();
};
search.oninput = listTerms;

await listNames();
await listTerms();
