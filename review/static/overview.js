// The overview: totals, meaning against lean, growth by run, agreement, and the yield of each source.

import { read } from "./api.js";
import "./reviewer.js";
import { $, chart, html, line, signed, svg, text, tone, whole } from "./dom.js";

function totalsView(totals) {
  return Object.entries(totals).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, whole(value))),
  );
}

function pointsView(points) {
  const [x, y] = [(value) => 340 + 280 * value, (value) => 295 - 275 * value];
  const taken = [];
  /** A label is drawn only where it covers no other. Disputed terms choose first. */
  function label({ term, polarity, lean }) {
    const width = 6.6 * term.length;
    const [left, top] = [polarity > 0.4 ? x(polarity) - width - 7 : x(polarity) + 7, y(lean) + 4];
    const covers = ([l, t, w]) => left < l + w + 8 && l < left + width + 8 && Math.abs(top - t) < 16;
    if (taken.length >= 40 || taken.some(covers)) return null;
    taken.push([left, top, width]);
    return polarity > 0.4 ? text(left + width, top, "end", term, "term") : text(left, top, "start", term, "term");
  }
  const address = (term) => `/-/review?${new URLSearchParams({ queue: "all", search: term })}`;
  const ranked = points.toSorted((a, b) => b.disputed - a.disputed);
  const labels = ranked.map((point) => {
    const name = label(point);
    return name && svg("a", { href: address(point.term) }, name);
  });
  const dots = ranked.map(({ term, count, polarity, lean, disputed }) =>
    svg(
      "a",
      { href: address(term), tabindex: -1 },
      svg("title", {}, `${term}: means ${signed(polarity)}, leans ${signed(lean)}`),
      svg("circle", {
        cx: x(polarity),
        cy: y(lean),
        r: Math.min(7, 2 + Math.log10(count)),
        class: disputed ? "own" : tone(polarity),
      }),
    ),
  );
  const ticks = [-1, -0.5, 0, 0.5, 1].flatMap((value) => [
    line(x(value), y(-1), x(value), y(1), value ? "" : "axis"),
    line(x(-1), y(value), x(1), y(value), value ? "" : "axis"),
    text(x(value), 590, "middle", signed(value).slice(0, -1)),
    text(50, y(value) + 4, "end", signed(value).slice(0, -1)),
  ]);
  return chart(
    640,
    615,
    "Meaning against lean",
    ticks,
    line(x(-1), y(-1), x(1), y(1), "diagonal"),
    text(x(0), 611, "middle", "polarity: what it means"),
    svg("g", { transform: `translate(12 ${y(0)}) rotate(-90)` }, text(0, 0, "middle", "lean: how it is used here")),
    dots.reverse(),
    labels,
  );
}

function growthView(runs) {
  const most = runs.at(-1).entries || 1;
  const step = Math.min(480 / runs.length, 96);
  const every = Math.ceil(runs.length / 6);
  const bars = runs.map(({ run, started, added, entries }, index) => {
    const [left, top] = [10 + step * index, 180 - (155 * entries) / most];
    const part = (count, kind) =>
      svg("rect", { x: left + step * 0.15, y: top, width: step * 0.7, height: (155 * count) / most, class: kind });
    const title = `${run ? `Run ${run}, ${started} UTC` : "Given"}: ${whole(added)} added, ${whole(entries)} in all`;
    return svg(
      "g",
      { tabindex: 0, role: "img", "aria-label": title },
      svg("title", {}, title),
      part(entries, "earlier"),
      part(added, "added"),
      (runs.length - 1 - index) % every === 0 && [
        text(left + step / 2, top - 7, "middle", whole(entries), "term"),
        text(left + step / 2, 197, "middle", run ? `run ${run}` : "given"),
        text(left + step / 2, 212, "middle", started.slice(0, 10)),
      ],
    );
  });
  return chart(520, 218, "Growth by run", line(0, 180, 520, 180, "axis"), bars);
}

const cells = (tag, ...contents) => html("tr", {}, contents.map((content) => html(tag, {}, content)));

function agreementView(pairs) {
  const rows = pairs.map(({ reviewers, terms, same, kappa }) =>
    cells("td", reviewers.join(" and "), whole(terms), `${Math.round((100 * same) / terms)}%`, kappa?.toFixed(2) ?? "undefined"),
  );
  return html("table", {}, cells("th", "Reviewers", "Terms", "Same", "Cohen’s κ"), rows);
}

function yieldsView(sources) {
  const most = sources[0].entries || 1;
  const rows = sources.map(({ origin, documents, entries }) =>
    cells(
      "td",
      html("span", { title: origin }, origin),
      whole(documents),
      whole(entries),
      html("i", { style: { width: `${(100 * entries) / most}%` } }),
    ),
  );
  return html("table", {}, cells("th", "Source", "Documents", "Entries", ""), rows);
}

const VIEWS = { points: pointsView, growth: growthView, agreement: agreementView, yields: yieldsView };

function fillPanels(content) {
  for (const name of Object.keys(VIEWS)) {
    $(`#${name} .content`)?.remove();
    $(`#${name}`).append(html("div", { class: "content" }, content(name)));
  }
}

fillPanels(() => html("p", {}, "Waiting for the figures…"));
try {
  const summary = await read("summary");
  $("#totals").append(...totalsView(summary.totals));
  fillPanels((name) => (summary[name].length ? VIEWS[name](summary[name]) : html("p", {}, "Nothing yet.")));
} catch (error) {
  fillPanels(() => html("p", {}, `The figures could not be loaded. ${error.message}`));
}
