"""AFINN (Nielsen 2011): a term, a tab, and a whole number from -5 to 5."""

from functools import partial

from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import pairs
from lexmine.lexicon.formats.base import MODIFIERS, UNSIGNED, Export, Format, rounded

SCALE = 5


def refuses(entry: FileEntry, export: Export) -> str | None:
    """A negator that scored by itself would count against the word that it is meant to turn."""
    pack = export.pack
    if any(entry.term in words for words in (pack.negators, pack.boosters, pack.dampeners)):
        return MODIFIERS
    return None if export.value(entry) else UNSIGNED


def write(export: Export) -> str:
    return "".join(f"{e.term}\t{rounded(export.value(e) * SCALE, 0):.0f}\n" for e in export.entries)


FORMAT = Format(
    read=partial(pairs.read, limit=SCALE),
    recognises=partial(pairs.on_scale, limit=SCALE),
    write=write,
    refuses=refuses,
    stock=("afinn", "data/AFINN-en-165.txt"),
)
