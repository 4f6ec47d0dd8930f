"""Phrases that label their own clause: "the downside is the price" (Kaji & Kitsuregawa 2006)."""

import re
from functools import cache

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from lexmine.configs.cues import load_cues
from lexmine.configs.pack import Pack, Words
from lexmine.core.records import Passage
from lexmine.core.sentences import split_sentences
from lexmine.core.tokens import fold
from lexmine.miner.headings import END, SIDES, START, either, wordy

_STOPS = ".!?…。！？ \n"
_LONGEST = 300
"""Characters in a clause."""


class CuePhrases:
    def __init__(self, folder: str, spaced: bool, negators: Words, adversatives: Words) -> None:
        cues = load_cues(folder)
        self._sides = {
            fold(phrase): side
            for side, words in zip(SIDES, (cues.pros, cues.cons), strict=True)
            for phrase in words.wording
        }
        self._spaced = spaced
        capitalised = (phrase[0].upper() + phrase[1:] for phrase in self._sides)
        self._phrases = AhoCorasick(
            [" " * spaced + phrase for phrase in {*self._sides, *capitalised}],
            MatchKind.LeftmostLongest,
            implementation=Implementation.DFA,
        )
        words = either(word for word in cues.links if wordy(word) or not word.isascii())
        signs = re.escape(
            "".join(word for word in cues.links if not wordy(word) and word.isascii())
        )
        aside = rf"(?: {either(cues.asides)}(?: [\w'’-]+){{0,4}}?)??"
        link = rf",? ?{START}{words}{END}[ ,、:]*|(?:(?<=\w) ?[:：] *)"
        self._link = re.compile(rf"{END}(?:{aside}(?:{link})|[{signs}\n] *)", re.IGNORECASE)
        self._negator = re.compile(rf"{START}{either(negators)}{END}", re.IGNORECASE)
        self._denial = re.compile(rf"{either(cues.nothing)}{END}", re.IGNORECASE)
        turn = rf"{START}{either((*adversatives, *cues.closers))}{END}"
        self._end = re.compile(rf"[;\n]|[ ,、]+(?i:{turn})")

    def clauses(self, text: str) -> list[tuple[int, Passage]]:
        """Each clause, after the place where its label begins."""
        found = []
        padded = " " + text.replace("\n", " ") if self._spaced else text
        for _, start, after in self._phrases.find_matches_as_indexes(padded.replace("’", "'")):
            link = self._link.match(text, after - self._spaced)
            if link and link[0][0] != "\n" and not self._is_negated(text, start, link.end()):
                limit = min(link.end() + _LONGEST, len(text))
                clause = next(split_sentences(text[link.end() : limit]), "")
                clause = self._end.split(clause, 1)[0].rstrip(_STOPS)
                end = link.end() + len(clause)
                if (end < limit - 1 or limit == len(text)) and wordy(clause):
                    side = self._sides[fold(padded[start:after])]
                    found.append((start, Passage(side, link.end(), end, "wording")))
        return found

    def _is_negated(self, text: str, start: int, clause: int) -> bool:
        """As "not the only problem" is, and "the problem is not the price"."""
        before = _SENTENCE_TAIL.search(text, max(start - 20, 0), start)
        negated = self._spaced and before and self._negator.search(text, before.start(), start)
        return bool(negated or self._denial.match(text, clause))


_SENTENCE_TAIL = re.compile(r"[\w'’ ]*$")


_cue_phrases = cache(CuePhrases)


def cue_phrases(pack: Pack) -> CuePhrases:
    return _cue_phrases(pack.folder, pack.spaced, pack.negators, pack.adversatives)
