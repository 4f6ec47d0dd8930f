"""Where sentences end, and which of them give an opinion."""

from collections.abc import Sequence

from lexmine.core.records import Entry
from lexmine.lexicon.formats.base import side
from lexmine.lexicon.terms import Word

LEAST = 0.25
PER_WORD = 0.02
"""A sentence leans subjective when its clues add up to `LEAST`, and this much for each token."""
TIE = 0.1
"""What it costs for two neighbouring sentences to be decided differently."""


def split(words: Sequence[Word]) -> list[tuple[int, int]]:
    """The position of each sentence's first word, and the one after its last."""
    spans, start, size = [], 0, len(words)
    for end in [at for at, word in enumerate(words, 1) if word.stop]:
        if end > start:
            while end < size and words[end].trails:
                end += 1
            spans.append((start, end))
            start = end
    return [*spans, (start, size)] if start < size else spans


def clue(entry: Entry) -> float:
    """How strongly a term shows that its sentence is an opinion, from 0 to 1."""
    return entry.subjectivity * abs(side(entry))


def lean(clues: float, size: int) -> float:
    """How much a sentence, taken alone, prefers to be subjective (after Riloff & Wiebe 2003)."""
    return clues - LEAST - PER_WORD * size


def decide(leans: Sequence[float]) -> list[bool]:
    """Whether each sentence is subjective, by a minimum cut (Pang & Lee 2004).

    It maximises the leans of the subjective sentences, less `TIE` for each change of mind. On a
    chain, one pass forward and one back find that exactly.
    """
    if len(leans) == 1:
        return [leans[0] > 0]
    margins, carried = [], 0.0
    for own in leans:
        margins.append(margin := own + carried)
        carried = TIE if margin > TIE else -TIE if margin < -TIE else margin
    decisions, pull = [], 0.0
    for margin in reversed(margins):
        decisions.append(margin + pull > 0)
        pull = TIE if decisions[-1] else -TIE
    return decisions[::-1]
