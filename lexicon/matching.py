"""Finding a lexicon's terms in one sentence, and what each contributes.

The leftmost match wins, and of those the longest. Negation reaches to the next punctuation, as in
Das & Chen 2001, but over a few words at most.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from lexmine.core.negation import NEGATED, REACH
from lexmine.lexicon.terms import Word

DEGREES = {"booster": 1.3, "dampener": 0.7}
DEGREE_REACH = 2
EMPHASIS = 1.3
"""For capitals among lower case, and for a lengthened word."""
BEFORE_TURN, AFTER_TURN = 0.7, 1.3


class Match(Struct, frozen=True, gc=False):
    """The entry `term` stands at `text[start:end]`, and adds `contribution` to the polarity."""

    term: str
    start: int
    end: int
    contribution: float
    negated: bool


def find(words: Sequence[Word], ends: Sequence[int], mixed_case: bool) -> tuple[list[Match], float]:
    """The matches of a sentence whose words end at these offsets, and the sum of their clues."""
    matches: list[Match] = []
    clues, turn, degree = 0.0, 1.0, 1.0
    size, done, turned = len(words), 0, 0
    negating = grading = revocable = 0  # the positions up to which each of these holds
    idle, idle_clue = 0, 0.0  # the last match is a shifter, and goes if a term starts before `idle`
    for at, word in enumerate(words):
        node = word.node
        if node is None or at < done:
            continue
        found, done, ahead = node, at + 1, at + 1
        while ahead < size and (node := node.children.get(words[ahead].form)):
            ahead += 1
            if node.listed:
                found, done = node, ahead
        if word.pause:
            negating = grading = revocable = idle = 0
        if not found.listed:
            continue

        role = found.role
        if found.trailing and at < revocable and (role != "negator" or _ends_clause(words, done)):
            matches[-1], revocable = _scaled(matches[-1], NEGATED, negated=True), 0
            continue
        if found.term is not None:
            if at < idle:
                matches.pop()
                clues -= idle_clue
            negated = at < negating and not found.negative
            factor = turn * (NEGATED if negated else degree if at < grading else 1.0)
            if word.lengthened or (word.capitals and mixed_case):
                factor *= EMPHASIS
            score = found.score if factor == 1.0 else rounded(found.score * factor)
            matches.append(
                Match(found.term, ends[at] - word.length, ends[done - 1], score, negated)
            )
            clues += found.clue
            grading, idle, idle_clue = 0, 0, found.clue
            revocable = 0 if negated or found.negative or word.pause else done + REACH

        if found.negates:
            negating = at + found.negates + REACH
        if role is None:
            continue
        if role == "negator":
            idle = negating if found.term else idle
        elif role in DEGREES:
            grading, degree = done + DEGREE_REACH, DEGREES[role]
            idle = grading if found.term else idle
        else:
            negating = grading = revocable = idle = 0
            if role == "adversative":
                before = BEFORE_TURN / turn
                matches[turned:] = [_scaled(m, before, m.negated) for m in matches[turned:]]
                turn, turned = AFTER_TURN, len(matches)
    return matches, clues


def rounded(number: float) -> float:
    """To four places, in a quarter of the time that `round(number, 4)` takes."""
    return round(number * 10_000) / 10_000


def _scaled(match: Match, factor: float, negated: bool) -> Match:
    return replace(match, contribution=rounded(match.contribution * factor), negated=negated)


def _ends_clause(words: Sequence[Word], at: int) -> bool:
    return at == len(words) or words[at].pause
