"""Which sentences give an opinion."""

from collections.abc import Sequence

from lexmine.core.records import Entry, side

LEAST = 0.25
PER_WORD = 0.02
"""A sentence looks subjective when its clues add up to `LEAST`, and this much for each token."""
TIE = 0.1
"""What it costs for two neighbouring sentences to be decided differently."""


def clue(entry: Entry) -> float:
    """How strongly a term shows that its sentence is an opinion, from 0 to 1. No fact does."""
    return 0.0 if entry.kind == "fact" else entry.subjectivity * abs(side(entry))


def margin_alone(clues: float, size: int) -> float:
    """How much a sentence, taken alone, prefers to be subjective (after Riloff & Wiebe 2003)."""
    return clues - LEAST - PER_WORD * size


def decide(margins_alone: Sequence[float]) -> list[bool]:
    """Whether each sentence is subjective, by a minimum cut (Pang & Lee 2004).

    It maximises the margins of the subjective sentences, less `TIE` for each change of mind. On a
    chain, one pass forward and one back find that exactly.
    """
    if len(margins_alone) == 1:
        return [margins_alone[0] > 0]
    if not margins_alone or max(margins_alone) <= 0:
        return [False] * len(margins_alone)
    margins, carried = [], 0.0
    for own in margins_alone:
        margins.append(margin := own + carried)
        carried = TIE if margin > TIE else -TIE if margin < -TIE else margin
    decisions, pull = [], 0.0
    for margin in reversed(margins):
        decisions.append(margin + pull > 0)
        pull = TIE if decisions[-1] else -TIE
    return decisions[::-1]
