"""VADER (Hutto & Gilbert 2014): a word, a tab, and a valence from -4 to 4."""

from functools import cache, partial

from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import pairs
from lexmine.lexicon.formats.base import MODIFIERS, PHRASES, Export, Format

SCALE = 4


@cache
def _rule_words() -> frozenset[str]:
    """VADER applies a negator or a booster only while its lexicon lacks the word."""
    from vaderSentiment.vaderSentiment import BOOSTER_DICT, NEGATE

    return frozenset([*NEGATE, *BOOSTER_DICT, "least"])


def refuses(entry: FileEntry, export: Export) -> str | None:
    if " " in entry.term:
        return PHRASES
    if entry.term in _rule_words() or "n't" in entry.term:
        return MODIFIERS
    return None


def write(export: Export) -> str:
    """There is no final newline, on which NLTK's reader fails."""
    return "\n".join(f"{e.term}\t{export.value(e) * SCALE:z.3f}" for e in export.entries)


FORMAT = Format(
    read=partial(pairs.read, limit=SCALE),
    recognises=partial(pairs.on_scale, limit=SCALE),
    write=write,
    refuses=refuses,
    extra="stock",
    stock=("vaderSentiment", "vader_lexicon.txt"),
)
