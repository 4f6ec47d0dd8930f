"""The array code, against the same thing counted plainly."""

import math
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lexmine.core import negation
from lexmine.miner import ngrams, repeats
from lexmine.miner.distinct import distinct_chunks
from lexmine.miner.index import TermIndex
from lexmine.miner.text import Scopes

ROLES = "wfa&cnermhbdxgouiktNBUIMV+,.?)"
texts = st.lists(st.integers(0, 4), min_size=1, max_size=80)


def runs_of(text, length):
    return [tuple(text[i : i + length]) for i in range(len(text) - length + 1)]


def levels_of(text):
    """Token ids 2n and 2n + 1 are spellings of form n. Form 0 is a stop, which ends a shard."""
    ids = 2 * np.array(text) + np.arange(len(text)) % 2
    shards = np.split(ids, np.flatnonzero(ids == 0) + 1)
    counts, form_of = np.bincount(text, minlength=5) * (np.arange(5) > 0), np.arange(10) // 2
    return ngrams.frequent_runs(shards, form_of, form_of == 4, counts, 2, 4)


@given(texts, st.lists(st.lists(st.integers(-1, 5), max_size=4).map(tuple), unique=True))
def test_the_index_finds_every_occurrence(text, terms):
    hits = TermIndex(terms).find(np.array(text))
    expected = [
        (number, i, i + len(term))
        for number, term in enumerate(terms)
        for i, run in enumerate(runs_of(text, len(term)))
        if term and run == term
    ]
    expected.sort(key=lambda hit: (hit[2] - hit[1], hit[1]))
    assert list(zip(hits.term, hits.start, hits.end, strict=True)) == expected


@given(
    st.lists(st.integers(0, 2), max_size=40),
    st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=4).map(tuple), max_size=12),
)
def test_the_index_takes_the_longest_terms_from_the_left(text, terms):
    number = {term: i for i, term in enumerate(terms)}
    expected, at = [], 0
    while at < len(text):
        here = [term for term in terms if tuple(text[at : at + len(term)]) == term]
        term = max(here, key=len, default=None)
        if term:
            expected.append((number[term], at, at + len(term)))
        at += len(term) if term else 1
    index, forms = TermIndex(terms), np.array(text, int)
    every = index.find(forms)
    for hits in (index.longest(forms), every[np.argsort(every.start, kind="stable")].longest()):
        assert list(zip(hits.term, hits.start, hits.end, strict=True)) == expected


def test_a_large_index_tells_all_its_terms_apart():
    text = np.random.default_rng(0).integers(60, size=20_000)
    runs = runs_of(text.tolist(), 3)
    number = {run: i for i, run in enumerate(runs[:8000])}
    hits = TermIndex(runs[:8000]).find(text)
    assert hits.term.tolist() == [number[run] for run in runs if run in number]


@given(texts)
def test_frequent_runs_are_counted_exactly(text):
    for length, level in enumerate(levels_of(text), 1):
        counts = Counter(run for run in runs_of(text, length) if 0 not in run)
        found = dict(zip(map(tuple, level.forms.tolist()), level.count, strict=True))
        assert found == {run: count for run, count in counts.items() if count >= 2}
        if length > 1:
            firsts = [runs_of(text, length).index(run) for run in found]
            written = [[2 * text[i] + i % 2 for i in range(at, at + length)] for at in firsts]
            assert level.ids.tolist() == written
            assert level.capitals.tolist() == [n * (run[-1] == 4) for run, n in found.items()]


@given(texts)
def test_cohesion_is_the_pmi_of_the_weakest_split(text):
    levels = levels_of(text)
    count = Counter(run for length in range(1, 5) for run in runs_of(text, length))
    for length in (2, 3, 4):
        runs = map(tuple, levels[length - 1].forms.tolist())
        for run, found in zip(runs, ngrams.cohesion(levels, length), strict=True):
            chance = max(count[run[:cut]] * count[run[cut:]] for cut in range(1, length))
            assert found == pytest.approx(math.log(count[run] * levels[0].count.sum() / chance))


@given(st.lists(st.lists(st.lists(st.integers(1, 2), max_size=3), min_size=1), max_size=4))
def test_a_page_sentence_counts_once_across_shards(shards):
    finder, seen = repeats.Repeats(), set()
    for sentences in shards:
        forms = np.array([form for sentence in sentences for form in [*sentence, 0]])
        expected = []
        for sentence in map(tuple, sentences):
            expected += [sentence in seen] * len(sentence) + [False]
            seen.add(sentence)
        assert finder.surplus(forms, forms == 0, np.zeros(len(forms), bool)).tolist() == expected


pieces = st.sampled_from(["a", "é", "\0", " ", " ", "\n", "abcdefg", "abcdefgh", "語" * 9])


@given(st.lists(st.lists(pieces, max_size=30).map("".join), max_size=5))
@example(["abcdefgh-1-abcdefgh abcdefgh-2-abcdefgh", f"{'a' * 70}1{'a' * 9} {'a' * 70}2{'a' * 9}"])
def test_texts_are_cut_at_their_spaces(texts):
    chunks, chunk_at, ends = distinct_chunks(texts)
    found = [[chunks[i] for i in chunk_at[start:end]] for start, end in pairwise([0, *ends])]
    assert found == [text.split(" ") for text in texts]


def test_a_repeated_chunk_is_listed_once():
    assert distinct_chunks(["extraordinarily good"] * 500)[0] == ["extraordinarily", "good"]


@given(st.text(ROLES, min_size=1, max_size=60), st.data())
def test_the_scopes_of_some_clauses_are_those_of_the_whole_text(roles, data):
    def records(scopes):
        return np.frombuffer(scopes, np.uint8).reshape(-1, negation.STRIDE)

    whole = records(negation.scopes(roles) or negation.no_scopes(len(roles)))
    lazy = Scopes(np.frombuffer(roles.encode(), np.uint8))
    for _ in range(2):
        places = np.array(data.draw(st.lists(st.integers(0, len(roles) - 1), max_size=4)), int)
        assert np.array_equal(records(lazy.around(places))[places], whole[places])


@given(st.text(sorted(set(ROLES) - set(negation.REVERSING))))
def test_a_clause_without_a_reversing_role_reverses_nothing(roles):
    scopes = negation.scopes(roles) or negation.no_scopes(len(roles))
    effects = [negation.effect(scopes, at, at + 1) for at in range(len(roles))]
    assert all(negation.FACTORS[False][effect] >= 0 for effect in effects)


@given(st.lists(st.integers(1, 40), max_size=8))
def test_a_short_sentence_of_reviews_counts_so_often_across_shards(sizes):
    finder, kept = repeats.Repeats(), 0
    for size in sizes:
        forms = np.array([1, 0] * size + [size + 1, 0])
        surplus = finder.surplus(forms, forms == 0, np.ones(len(forms), bool))
        kept += np.sum((forms == 1) & ~surplus)
    assert kept == min(sum(sizes), repeats.SHORT_COPIES)
