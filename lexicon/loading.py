"""The entries and the pack with which texts are scored, from a project or a lexicon file."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from lexmine.configs.job import Job
from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.configs.toml import typed
from lexmine.core.errors import ConfigError
from lexmine.core.records import Entry
from lexmine.db import lexicon, settings
from lexmine.db.connection import connect, explained
from lexmine.lexicon import formats
from lexmine.lexicon.formats.source import is_database


def given(term: str, score: float) -> Entry:
    """The entry of a term of which only the score is known."""
    return Entry(term, term, "", 0, 1.0, "subjective", score, score, "import")


def load(path: Path, pack: Pack | None = None) -> tuple[list[Entry], Pack | None]:
    """The entries of a project or a file, and the pack if it is given or is the project's."""
    if not is_database(path):
        return list(filter(_counts, formats.read(path))), pack
    with closing(connect(path)) as db, explained(path):
        job = typed(settings.get(db, "job") or {}, Job, "The job")
        entries = list(lexicon.entries(db))
    if pack and pack.lang != job.lang:
        raise ConfigError(f"{path} is a project in '{job.lang}', not in '{pack.lang}'.")
    return entries, pack or load_pack(job.lang, job.pack, job.words)


def _counts(entry: Entry) -> bool:
    """Opinions and facts count, and an ambiguous term with a score in a file that has no kinds."""
    scored = bool(entry.weight or entry.polarity)
    polar = entry.decision == "subjective" or entry.kind in ("opinion", "fact")
    return polar or (entry.decision == "ambiguous" and scored)


def pack_of(entries: Mapping[str, Entry]) -> Pack:
    """The pack of which most seeds are listed."""
    packs = [load_pack(lang) for lang in languages()]
    seeds = [len(entries.keys() & (pack.positive_seeds + pack.negative_seeds)) for pack in packs]
    if seeds.count(max(seeds)) > 1:
        raise ConfigError(
            "The lexicon's terms do not show its language. Give it with --lang, or in Python with "
            f"lang=: one of {', '.join(languages())}."
        )
    return packs[seeds.index(max(seeds))]
