"""The end of scoring: entries' attitudes and emotions, and the job's own categories."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from lexmine.configs.categories import own_examples
from lexmine.configs.model import MODEL
from lexmine.core.progress import log, progress
from lexmine.core.records import Entry
from lexmine.core.tokens import fold
from lexmine.core.workers import Workers
from lexmine.db import candidates, categories, lexicon, settings
from lexmine.db.categories import CategoryScore, CategoryVerdict
from lexmine.db.connection import transaction
from lexmine.stages.mine import digest
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.miner.corpus import Corpus
    from lexmine.scoring.encoders.encoder import Encoder


def update_categories(ws: Workspace, workers: Workers, corpus: "Corpus | None") -> None:
    """Unless nothing that they depend on has changed. `corpus` saves reading it again."""
    job, verdicts = ws.job, categories.verdicts(ws.db)
    examples = own_examples(job.categories, job.scales)
    imported = _imported(ws, [*examples])
    said = [(each.term, each.category, each.belongs) for each in verdicts]
    state = digest(settings.get(ws.db, "scored"), examples, [*job.scales], imported, said)
    if settings.get(ws.db, "categorised") == state:
        return
    from lexmine.scoring.categories.attitudes import predicted
    from lexmine.scoring.encoders.encoder import Encoder

    entries, encoder = list(lexicon.entries(ws.db)), Encoder.named(ws.db, job.score.encoder)
    rows = [*predicted(ws.db, ws.pack.lang, encoder, entries[: MODEL.limits.attitudes])]
    if own := {*examples, *map(fold, imported), *map(fold, job.scales)}:
        with progress("Growing categories"):
            grown = _grown(ws, workers, corpus, encoder, entries, examples, imported, verdicts)
            rows = [*(row for row in rows if row.category not in own), *grown]
    with transaction(ws.db):
        categories.publish(ws.db, rows)
        settings.put(ws.db, "categorised", state)


def _imported(ws: Workspace, own: Sequence[str]) -> dict[str, list[str]]:
    """The imported categories that the job's `grow` names, or that share a name with its own."""
    every = categories.imported(ws.db) if own or ws.job.grow else {}
    chosen = {name for name in every if fold(name) in own}
    for pattern in ws.job.grow:
        named = {name for name in every if fnmatchcase(fold(name), fold(pattern))}
        if not named:
            log.warning("`grow` names '%s', but no imported file has such a category.", pattern)
        chosen |= named
    return {name: every[name] for name in sorted(chosen)}


def _grown(
    ws: Workspace,
    workers: Workers,
    corpus: "Corpus | None",
    encoder: "Encoder | None",
    entries: Sequence[Entry],
    examples: Mapping[str, list[str]],
    imported: Mapping[str, list[str]],
    verdicts: Sequence[CategoryVerdict],
) -> Iterator[CategoryScore]:
    from lexmine.miner.corpus import Corpus
    from lexmine.scoring.categories.growing import Examples, Grower, grown
    from lexmine.scoring.categories.space import TermSpace

    found = candidates.unrejected(ws.db)
    words = [each.term for each in found if len(each.forms) == 1]
    examples = {name: [*_expanded(terms, words)] for name, terms in examples.items()}
    said = {name: dict.fromkeys(terms, True) for name, terms in examples.items()}
    for name, terms in imported.items():
        said.setdefault(fold(name), {}).update(dict.fromkeys(terms, True))
    for each in verdicts:
        said.get(fold(each.category), {})[each.term] = bool(each.belongs)
    examples_of = {
        name: Examples(*([t for t in terms if terms[t] == side] for side in (True, False)))
        for name, terms in said.items()
    }
    space = TermSpace.of(
        corpus or Corpus(ws.db, ws.pack), found, set().union(*said.values()), encoder, workers
    )
    grower = Grower(space, space.terms.among(entry.term for entry in entries))

    excluded = {fold(term) for term in ws.job.mine.exclude}
    rows = {
        (row.term, row.category): row
        for row in grown(grower, examples_of, [*map(fold, ws.job.scales)])
        if not any(f" {term} " in f" {row.term} " for term in excluded)
    }
    for name, terms in examples.items():
        for term in terms:
            count = space.terms.count[space.among([term])].item()
            rows[term, name] = CategoryScore(term, name, 1.0, True, "example", count)
    spelling = {fold(name): name for name in imported}
    for row in rows.values():
        yield row._replace(category=spelling.get(row.category, row.category))


def _expanded(examples: Sequence[str], words: Sequence[str]) -> Iterator[str]:
    """A final `*` stands for any ending."""
    for term in examples:
        yield from (w for w in words if w.startswith(term[:-1])) if term.endswith("*") else [term]
