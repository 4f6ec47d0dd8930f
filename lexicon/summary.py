"""An evaluation in words and tables, which the terminal and the report both show."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import fill

from lexmine.lexicon.measures import Accuracy, Comparison, Confusion, Evaluation, Trial, share

DISPUTES = 15
"""The disputed terms that a table shows. JSON has them all."""
ENOUGH = 10
"""The fewest cases of each class for which the normal approximation gives a fair interval."""


@dataclass(frozen=True, slots=True)
class Section:
    """The first row is the header, and the first `labels` columns hold words, not numbers."""

    title: str
    finding: str
    rows: list[list[str]]
    labels: int = 1


def percent(share: float | None) -> str:
    return "–" if share is None else f"{100 * share:.1f}"


def counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items())


def of_texts(trial: Trial) -> Section:
    before, after = trial.results[:2]
    finding = (
        f"On {trial.name} ({counted(trial.cases)}), balanced accuracy goes from "
        f"{percent(before.balanced_accuracy)}% with the baseline, “{before.name}”, to "
        f"{percent(after.balanced_accuracy)}% with “{after.name}”: {_gain(trial)}."
    )
    header = ["Lexicon", "Balanced accuracy", *(f"Recall, {c}" for c in trial.cases), "Coverage"]
    rows = [
        [r.name, _accuracy(r), *map(percent, (*r.recall.values(), r.coverage))]
        for r in trial.results
    ]
    return Section("Classifying texts", finding, [header, *rows])


def of_terms(trials: list[Trial]) -> Section:
    markers, model = trials[0].results
    finding = (
        f"Cross-validated on the corpus's labelled terms ({counted(trials[0].cases)}), "
        f"balanced accuracy is {percent(model.balanced_accuracy)}% with all evidence and "
        f"{percent(markers.balanced_accuracy)}% with marker PMI alone: {_gain(trials[0])}. "
        "Precision and recall are those of the subjective class."
    )
    header = ["Part of speech", "Method", "Terms", "Balanced accuracy", "Precision", "Recall"]
    rows = [
        [
            "" if again else trial.name,
            r.name,
            "" if again else f"{sum(trial.cases.values()):,}",
            _accuracy(r),
            percent(r.precision["subjective"]),
            percent(r.recall["subjective"]),
        ]
        for trial in trials
        for again, r in enumerate(trial.results)
    ]
    return Section("Telling opinion terms from others", finding, [header, *rows], labels=2)


def of_comparison(c: Comparison) -> Section:
    finding = (
        f"The two share {c.shared:,} polar terms; {c.only_ours:,} stand only in this lexicon, and "
        f"{c.only_theirs:,} only in the other."
    )
    if c.shared:
        finding += f" They agree on the sign of {percent(c.agreement)}%"
        if 0 < c.taught < c.shared:
            finding += (
                f", or of {percent(c.untaught_agreement)}% without the {c.taught:,} whose polarity "
                "the project was given"
            )
        finding += f". In dispute: {len(c.disputes):,}"
        finding += f"; here are the {DISPUTES} commonest." if c.disputes[DISPUTES:] else "."
    header = ["Term", "Uses", "Polarity here", "In the other"]
    rows = [
        [d.term, f"{d.count:,}", f"{d.polarity:+.2f}", f"{d.other:+.2f}"]
        for d in c.disputes[:DISPUTES]
    ]
    return Section(f"Beside {c.name}", finding, [header, *rows] if rows else [])


def of_confusions(evaluation: Evaluation) -> Iterator[Section]:
    if found := evaluation.classifier:
        yield _confusion(found, "The classifier", "gives the right label to", "Label", "Recall")
    if found := evaluation.translations:
        yield _confusion(found, "Translation", "keeps the sentiment of", "Original", "Kept")


def _confusion(c: Confusion, title: str, does: str, corner: str, diagonal: str) -> Section:
    finding = (
        f"{title} {does} {percent(c.agreement)} ± {percent(c.margin)}% of {c.name}, where chance "
        f"gives {percent(c.chance)}%. The columns count what it made of each row's texts."
    )
    rows = [
        [label, *(f"{n:,}" for n in row.values()), percent(share(row[label], sum(row.values())))]
        for label, row in c.counts.items()
    ]
    return Section(title, finding, [[corner, *c.counts, diagonal], *rows])


def as_text(evaluation: Evaluation) -> str:
    sections = [
        of_texts(evaluation.texts) if evaluation.texts else None,
        *of_confusions(evaluation),
        of_comparison(evaluation.comparison) if evaluation.comparison else None,
        of_terms(evaluation.terms) if evaluation.terms else None,
    ]
    blocks = [
        block
        for section in filter(None, sections)
        for block in (
            f"{section.title}\n{'=' * len(section.title)}\n{fill(section.finding, 88)}",
            "\n".join(_aligned(section)),
        )
    ]
    return "\n\n".join(filter(None, blocks + [fill(note, 88) for note in evaluation.notes]))


def _aligned(section: Section) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*section.rows, strict=True)]
    for row in section.rows:
        yield "  ".join(
            cell.ljust(widths[at]) if at < section.labels else cell.rjust(widths[at])
            for at, cell in enumerate(row)
        )


def _accuracy(result: Accuracy) -> str:
    return f"{percent(result.balanced_accuracy)} ± {percent(result.margin)}"


def _gain(trial: Trial) -> str:
    if min(trial.cases.values()) < ENOUGH:
        return f"the sample is too small to compare them, which takes {ENOUGH} of each class"
    doubt = ", which may be chance" if abs(trial.gain) <= trial.gain_margin else ""
    kind = "gain" if trial.gain >= 0 else "loss"
    return f"a {kind} of {percent(abs(trial.gain))} ± {percent(trial.gain_margin)} points{doubt}"
