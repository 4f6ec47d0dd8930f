"""What an evaluation claims."""

import pytest

from lexmine.lexicon import measures, summary


@pytest.mark.parametrize(("negatives", "claim"), [(1, "sample is too small"), (30, "a gain of 50")])
def test_a_gain_needs_enough_of_each_class(negatives, claim):
    truth = [True] * 30 + [False] * negatives
    said = {"stock": [1] * len(truth), "ours": [1 if side else -1 for side in truth]}
    finding = summary.of_texts(measures.trial("texts", measures.POLARITY, truth, said)).finding
    assert claim in finding
    assert "the baseline, “stock”" in finding
