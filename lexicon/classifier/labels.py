"""Reading texts with any set of labels from a file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from pathlib import Path
from zlib import crc32

from lexmine.configs.columns import Columns
from lexmine.configs.model import MODEL
from lexmine.core.errors import InputError
from lexmine.core.progress import log
from lexmine.core.records import HIGH, LOW, Document
from lexmine.crawler import files
from lexmine.crawler.files import ratings
from lexmine.crawler.files.cleaning import as_text
from lexmine.lexicon.evaluation import labelled

SETTINGS = MODEL.classifier
SIDES = ("negative", "positive")
"""The labels that ratings, pros and cons give."""


def read(path: Path, columns: Columns) -> Iterator[tuple[str, str]]:
    """Texts with their labels as written or, failing those, with the sides of their ratings."""
    found = False
    if not (columns.rating or columns.high or columns.low):
        for record, fields, document in files.read_rows(path, columns):
            if isinstance(fields.label, list | dict):
                raise InputError(f"{path}: row {record.number} has a list. A text takes one label.")
            whole = isinstance(fields.label, float) and fields.label.is_integer()
            label = " ".join(as_text(int(fields.label) if whole else fields.label).split())
            if label and (text := document.full_text):
                found = True
                yield text, label
    if not found:
        yield from ((text, SIDES[side]) for text, side in labelled(files.read(path, columns)))


def training_texts(path: Path, columns: Columns) -> list[tuple[str, str]]:
    """The file's distinct texts, shuffled, with labels that are common enough to be learnt."""
    texts = _sample(read(path, columns), SETTINGS.file_characters)
    spelt = spellings(label for _, label in texts)
    counts = Counter(spelt[label] for _, label in texts)
    rare = [label for label, count in counts.items() if count < SETTINGS.fewest]
    if not 2 <= len(counts) - len(rare) <= SETTINGS.labels:
        found = ", ".join(f"{n:,} '{label[:30]}'" for label, n in counts.most_common(8)) or "none"
        raise InputError(
            f"{path} needs from 2 to {SETTINGS.labels} labels that each have {SETTINGS.fewest} "
            f"different texts. It has {found}{' and more' * (len(counts) > 8)}. Name the column "
            "of labels with --label, or of ratings with --rating."
        )
    if rare:
        shown = ", ".join(f"'{label[:30]}'" for label in sorted(rare)[:8])
        message = "%s: labels with fewer than %s texts are left out: %s, such as %s."
        log.warning(message, path, SETTINGS.fewest, f"{len(rare):,}", shown)
    return [(text, spelt[x]) for text, x in texts if counts[spelt[x]] >= SETTINGS.fewest]


def _sample(texts: Iterable[tuple[str, str]], characters: int) -> list[tuple[str, str]]:
    """Those with the lowest hashes, up to so many characters, and in the order of the hashes."""
    kept: list[tuple[int, str, str]] = []
    for text, label in texts:
        heappush(kept, (-crc32(text.encode()), text, label))
        characters -= len(text)
        while characters < 0:
            characters += len(heappop(kept)[1])
    distinct = {(text, label.casefold()): (text, label) for _, text, label in sorted(kept)}
    return [*distinct.values()]


def spellings(labels: Iterable[str]) -> dict[str, str]:
    """For each label, the commonest of those that differ from it only in letter case."""
    counts = Counter(labels)
    usual = {label.casefold(): label for label in sorted(counts, key=lambda x: (counts[x], x))}
    return {label: usual[label.casefold()] for label in counts}


def sides(labels: Sequence[str]) -> list[int]:
    """1 for each positive label and -1 for each negative, or all 0 unless they are sentiments.

    Of two numbers, the greater is positive.
    """
    try:
        parsed = [ratings.parse(label) or ratings.MIDDLE for label in labels]
    except ValueError:
        return [0] * len(labels)
    if len(parsed) == 2 and not any(each.best for each in parsed):
        side = (parsed[0].value > parsed[1].value) - (parsed[0].value < parsed[1].value)
        return [side, -side]
    shares = [Document(rating=each.value, best=each.best).share for each in parsed]
    found = [0 if share is None else (share >= HIGH) - (share <= LOW) for share in shares]
    return found if {1, -1} <= set(found) else [0] * len(labels)
