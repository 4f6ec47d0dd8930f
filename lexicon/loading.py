"""The entries and the pack with which texts are scored, from a project or a lexicon file."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from lexmine.configs.job import Job
from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.configs.toml import typed
from lexmine.core.errors import ConfigError
from lexmine.core.files import is_database
from lexmine.core.records import Entry, is_polar
from lexmine.db import exports, lexicon, settings, topics
from lexmine.db.connection import Database, connect, explained
from lexmine.db.topics import Usage
from lexmine.lexicon.categories import Categories

LEAST_OVERLAP = 0.2
"""The share of the smaller of the two lists that a lexicon and a pack must have in common."""


def given(term: str, score: float) -> Entry:
    """The entry of a term of which only the score is known."""
    return Entry(term, term, "", 0, 1.0, "subjective", score, score, "import")


def load(path: Path, lang: str | Pack | None = None) -> tuple[list[Entry], Categories, Pack | None]:
    """A project's or a file's entries, its categories, and its pack, if it is stated or given."""
    asked = lang.lang if isinstance(lang, Pack) else lang
    entries: list[Entry]
    if is_database(path):
        with closing(connect(path)) as db, explained(path):
            job, entries, categories = _job(db), list(lexicon.entries(db)), exports.categories(db)
        stated, own_pack = job.lang, partial(load_pack, job.lang, job.pack, job.words)
    else:
        from lexmine.lexicon.formats import read_entries
        from lexmine.lexicon.formats.source import LexiconFile

        listed, categories = read_entries(source := LexiconFile(path))
        entries = _polar(listed)
        stated, own_pack = source.language.lang, partial(source.language.load, path)
    if asked and stated and asked != stated:
        what = "project" if is_database(path) else "lexicon"
        raise ConfigError(f"{path} is a {what} in '{stated}', not in '{asked}'.")
    if isinstance(lang, Pack):
        return entries, categories, lang
    return entries, categories, own_pack() if stated else load_pack(asked) if asked else None


def usage_of(path: Path) -> tuple[Usage | None, str | None]:
    """What a project knows for finding targets, and its job's pipeline. A file has neither."""
    if not is_database(path):
        return None, None
    with closing(connect(path)) as db, explained(path):
        return topics.usage(db), _job(db).mine.pipeline


def job_of(path: Path) -> Job:
    """A project's job. A lexicon file has the default one."""
    if not is_database(path):
        return Job()
    with closing(connect(path)) as db, explained(path):
        return _job(db)


def _job(db: Database) -> Job:
    return typed(settings.get(db, "job") or {}, Job, "The job")


def _polar(entries: Sequence[Entry]) -> list[Entry]:
    """Opinions and facts. In a file without kinds, an ambiguous term with a score counts too."""
    kinds = any(entry.kind for entry in entries)
    return [
        e
        for e in entries
        if is_polar(e) or (not kinds and e.decision == "ambiguous" and (e.weight or e.polarity))
    ]


def pack_of(entries: Mapping[str, Entry]) -> Pack:
    """The pack of which most seeds are listed, if its opinion words and the terms overlap well.

    Seeds alone would not do: reviews in most languages borrow "good" and "super".
    """
    packs = [load_pack(lang) for lang in languages()]
    seeds = [len(entries.keys() & (pack.positive_seeds + pack.negative_seeds)) for pack in packs]
    best = packs[seeds.index(max(seeds))]
    known = {label.term for label in load_labels(best) if label.polarity}
    overlap = len(entries.keys() & known) / (min(len(entries), len(known)) or 1)
    if seeds.count(max(seeds)) > 1 or overlap < LEAST_OVERLAP:
        raise ConfigError(
            "The lexicon's terms do not show its language. Give it with --lang, or in Python with "
            f"lang=: one of {', '.join(languages())}. For a pack of your own, give the project, or "
            "its export as tsv, csv, xlsx or jsonl."
        )
    return best
