"""SentiWordNet (Baccianella, Esuli & Sebastiani 2010): scores for each sense of a word.

A word's polarity is the mean of positive minus negative over its senses, each weighted by one over
its rank. The scores were made by a program, so a faint one is taken for no polarity at all.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import number, scored

FAINT = 0.25


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    words: defaultdict[str, list[tuple[ImportedTerm, float]]] = defaultdict(list)
    for listed, share in source.each(source.lines("#"), _senses):
        words[listed.term].append((listed, share))
    faint = 0
    for term, senses in words.items():
        mean = fmean([listed.polarity for listed, _ in senses], [share for _, share in senses])
        if abs(mean) < FAINT:
            faint += 1
            continue
        main, _ = max(senses, key=lambda sense: abs(sense[0].polarity) * sense[1])
        yield scored(term, mean, pos=main.pos)
    source.notes.append(f"{faint:,} words that score under {FAINT} were left out")


def _senses(line: str) -> Iterator[tuple[ImportedTerm, float]]:
    pos, _, positive, negative, words = (line.split("\t") + [""] * 4)[:5]
    value = number(positive) - number(negative)
    for sense in words.split():
        word, _, rank = sense.rpartition("#")
        yield scored(word, value, pos=pos), 1 / max(number(rank), 1)


FORMAT = Format(
    read=read, recognises=lambda source: source.mostly(r"[anrvs]\t\d+\t[\d.]+\t[\d.]+\t\S+#\d", "#")
)
