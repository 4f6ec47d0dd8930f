"""Turns of phrase that reviews are full of, in each language. The sentences are model-labelled.

A file in turns/ lists positive terms, negative terms, and then sentences after their signs.
"""

from pathlib import Path

import pytest

from lexmine import Lexicon

FILES = sorted((Path(__file__).parent / "turns").glob("*.txt"))


def read(path):
    positive, negative, *lines = path.read_text("utf-8").splitlines()
    scores = {
        term: score
        for line, score in ((positive, 0.6), (negative, -0.6))
        for term in line.partition(": ")[2].split(", ")
    }
    return scores, [line.split(" ", 1) for line in lines]


def sign(polarity):
    return "+" if polarity > 0 else "-" if polarity < 0 else "0"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_sentence_gets_its_sign(path):
    scores, sentences = read(path)
    score = Lexicon(scores, lang=path.stem).score
    assert [text for side, text in sentences if sign(score(text).polarity) != side] == []
