"""VADER (Hutto & Gilbert 2014): a word, a tab, and a valence from -4 to 4."""

from functools import cache, partial

from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import pairs
from lexmine.lexicon.formats.base import MODIFIERS, PHRASES, Export, Format, rounded
from lexmine.lexicon.formats.source import LexiconFile, stock_list

SCALE = 4
STOCK = ("vaderSentiment", "vader_lexicon.txt")
CLEAR = 0.4
"""From this strength on, a word of the stock list has a clear meaning."""
LEAST_SHARE = 0.25
"""How much of its strength in the stock list a word keeps, whatever the corpus says."""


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


@cache
def _stock() -> dict[str, float]:
    return {row.term: row.polarity for row in pairs.read(LexiconFile(stock_list(*STOCK)), SCALE)}


def _value(entry: FileEntry, export: Export) -> float:
    """A word of VADER's own list keeps its side, unless a verdict or an import says otherwise.

    An entry may differ from the list if it has a clear meaning itself, or the list's is faint.
    """
    value = export.value(entry)
    listed = _stock().get(entry.term, 0.0) if export.pack.vader else 0.0
    if not listed or entry.origin in ("verdict", "import"):
        return value
    if entry.kind in ("opinion", "fact") and (
        entry.decision == "subjective" or abs(listed) < CLEAR
    ):
        return value
    least = LEAST_SHARE * listed
    return value if value / least > 1 else least


def write(export: Export) -> str:
    """There is no final newline, on which NLTK's reader fails."""
    return "\n".join(
        f"{e.term}\t{rounded(_value(e, export) * SCALE, 3):.3f}" for e in export.entries
    )


FORMAT = Format(
    read=partial(pairs.read, limit=SCALE),
    recognises=partial(pairs.on_scale, limit=SCALE),
    write=write,
    refuses=refuses,
    extra="stock",
    stock=STOCK,
)
