"""An evaluation as one page of HTML, which needs no other file and runs no script."""

from collections.abc import Iterator, Sequence
from datetime import date
from html import escape
from itertools import islice
from pathlib import Path
from string import Template

from lexmine.lexicon import summary
from lexmine.lexicon.measures import Accuracy, Evaluation, Trial
from lexmine.lexicon.summary import Section, percent

SOURCES = 8
"""The sources that are named."""
ORIGINS = {
    "mined": "discovered",
    "label": "from the pack's labels",
    "seed": "seeds",
    "import": "imported",
    "model": "labelled by a language model",
    "verdict": "reviewed",
}


def as_html(evaluation: Evaluation) -> str:
    page = Template(Path(__file__).with_suffix(".html").read_text("utf-8"))
    named = dict(islice(evaluation.sources.items(), SOURCES))
    sources = [f"{name} ({count:,} documents)" for name, count in named.items()]
    if more := len(evaluation.sources) - len(named):
        sources.append(f"{more:,} more")
    return page.substitute(
        project=escape(evaluation.project),
        lang=escape(evaluation.lang),
        date=date.today(),
        size=f"{sum(evaluation.entries.values()):,}",
        origins=_stack({ORIGINS[name]: count for name, count in evaluation.entries.items()}),
        sections="\n".join(_sections(evaluation)),
        sources=escape("; ".join(sources) or "none"),
        notes="".join(f"<p>{escape(note)}</p>" for note in evaluation.notes),
    )


def _sections(evaluation: Evaluation) -> Iterator[str]:
    if texts := evaluation.texts:
        yield _section(summary.of_texts(texts), _bars([texts], named=False))
    yield from (_section(section, "") for section in summary.of_confusions(evaluation))
    if other := evaluation.comparison:
        parts = {
            "only here": other.only_ours,
            "shared, same sign": other.shared - len(other.disputes),
            "only in the other": other.only_theirs,
            "in dispute": len(other.disputes),
        }
        yield _section(summary.of_comparison(other), _stack(parts))
    if evaluation.terms:
        yield _section(summary.of_terms(evaluation.terms), _bars(evaluation.terms, named=True))


def _section(section: Section, plot: str) -> str:
    rows = "".join(
        "<tr>"
        + "".join(
            f"<{tag}{' class=words' * (at < section.labels)}>{escape(cell)}</{tag}>"
            for at, cell in enumerate(row)
        )
        + "</tr>"
        for number, row in enumerate(section.rows)
        for tag in ["td" if number else "th"]
    )
    return (
        f"<section><h2>{escape(section.title)}</h2><p>{escape(section.finding)}</p>{plot}"
        f"<div class=table><table>{rows}</table></div></section>"
    )


def _bars(trials: Sequence[Trial], *, named: bool) -> str:
    """Each method's balanced accuracy as a bar, with its interval."""
    groups = "".join(
        "<div class=group>"
        + f"<b>{escape(trial.name)}</b>" * named
        + "".join(_bar(result, kind) for kind, result in enumerate(trial.results))
        + "</div>"
        for trial in trials
    )
    caption = "Balanced accuracy in percent, with its 95% interval. The dashed line is chance."
    return f"<figure>{groups}<figcaption>{caption}</figcaption></figure>"


def _bar(result: Accuracy, kind: int) -> str:
    value = result.balanced_accuracy
    low, high = max(value - result.margin, 0), min(value + result.margin, 1)
    return (
        f"<div class=bar><span>{escape(result.name)}</span>"
        f'<svg aria-hidden="true"><rect class="track" width="100%" height="100%"/>'
        f'<rect class="method{kind}" width="{value:.1%}" height="100%"/>'
        f'<line class="chance" x1="50%" x2="50%" y2="100%"/>'
        f'<line x1="{low:.1%}" x2="{high:.1%}" y1="50%" y2="50%"/></svg>'
        f"<span>{percent(value)}</span></div>"
    )


def _stack(parts: dict[str, int]) -> str:
    """One bar that is divided among the parts, and its key."""
    shown = [(at, name, count) for at, (name, count) in enumerate(parts.items()) if count]
    bar = "".join(f'<i class=part{at} style="flex:{count}"></i>' for at, _, count in shown)
    key = "".join(
        f"<span><i class=part{at}></i>{count:,} {escape(name)}</span>" for at, name, count in shown
    )
    return f"<figure><div class=stack>{bar}</div><figcaption>{key}</figcaption></figure>"
