"""Proposing words and phrases from the corpus's sample, and rejecting those not worth scoring."""

import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexmine.configs.job import Mine
from lexmine.core.arrays import Flags, Floats, Ints, run_starts, running
from lexmine.core.records import Candidate
from lexmine.core.tokens import spell
from lexmine.miner import ngrams
from lexmine.miner.chunker import chunks
from lexmine.miner.corpus import Corpus
from lexmine.miner.index import TermIndex
from lexmine.miner.names import capital_shares
from lexmine.miner.pair_table import pair_hashes
from lexmine.miner.vocabulary import Class, Vocabulary

LONGEST = 5
"""The most tokens in a phrase that is not named by a list."""
FRAGMENT = 0.65
"""A phrase that stands this often inside one longer phrase is a fragment of it."""
LOOSE = 2.0
"""Words with a lower PMI than this merely stand side by side."""
FIXED = 4.0
"""Above this PMI a phrase may begin or end with most function words: "would buy again"."""
NAME = 0.6
"""A term that has capitals this often within sentences is mostly a name."""
COMMON = 2000
"""So many of the commonest words go to the model whatever their capitals."""

FRAGMENT_OF = "fragment of a longer phrase"

_FOUND_BY = ("frequency", "chunk")
_NEVER_FIRST = (Class.CONJUNCTION, Class.DETERMINER, Class.NUMBER)
_NEVER_LAST = (Class.CONJUNCTION, Class.DETERMINER, Class.AUXILIARY, Class.DEGREE)
_WORD_SIGNS = ("CJK", "HANGUL")


class Proposals:
    """The sample's frequent runs of words, and what is known of each before any is scored."""

    def __init__(self, corpus: Corpus, settings: Mine) -> None:
        self._settings, self._vocabulary = settings, corpus.vocabulary
        vocabulary = corpus.vocabulary
        self._shards = shards = [shard.ids for shard in corpus.sample]
        tokens = sum(map(len, shards))
        self._least = settings.min_count or max(round((tokens / 25_000) ** (1 / 3)), 2)
        self._unaccented = _unaccented_prepositions(vocabulary)
        uses = np.zeros(len(vocabulary.form_of), int)
        for ids in shards:
            np.add.at(uses, ids, 1)
        self._count = np.bincount(vocabulary.form_of, uses, len(vocabulary.forms)).astype(int)
        usable = (vocabulary.classes > Class.PUNCTUATION) & (vocabulary.classes != Class.CODE)
        runs = shards, vocabulary.form_of, vocabulary.capital, self._count * usable
        with ThreadPoolExecutor(1) as thread:  # NumPy counts while Python loads the dictionary
            levels = thread.submit(ngrams.frequent_runs, *runs, self._least, LONGEST + 1)
            self._capitals = capital_shares(corpus, uses, self._count >= self._least // 2)
            self._chunks = chunks(corpus)
            self._levels = levels.result()
        self._whole = [self._well_formed(level.forms) for level in self._levels]
        self._enclosed = ngrams.enclosed(self._levels, self._whole)

    def words(self) -> Iterator[Candidate]:
        """The frequent words, and rarer ones that the chunker took."""
        vocabulary, size = self._vocabulary, len(self._vocabulary.forms)
        count, chunked = self._count, np.bincount(self._chunks[1][:, 0], minlength=size)
        enclosed = np.zeros(size)
        enclosed[self._levels[0].forms[:, 0]] = self._enclosed[0]
        enough = (count >= self._least) | (chunked > 0) & (count >= self._least // 2)
        found = np.flatnonzero(enough & (vocabulary.classes == Class.WORD))
        found = found[np.argsort(-count[found], kind="stable")][: self._settings.max_words]
        capitals = self._capitals[found]
        names = self._only_names(capitals, count[found]) & (np.arange(len(found)) >= COMMON)
        details = (chunked[found] > 0, names, enclosed[found].round(3), capitals.round(2))
        for form, taken, is_name, inside, share in zip(
            *(a.tolist() for a in (found, *details)), strict=True
        ):
            term = vocabulary.forms[form]
            letter = len(term) < 2 and not unicodedata.name(term, "").startswith(_WORD_SIGNS)
            reason = "name" if is_name else "single letter" if letter else None
            yield Candidate(term, (term,), _FOUND_BY[taken], reason, 0, inside, capitals=share)

    def phrases(self) -> Iterator[Candidate]:
        """The phrases that hold together best, whether or not a marker precedes them."""
        levels = zip(*map(self._runs, range(2, LONGEST + 1)), strict=True)
        merit, forms, *columns = map(np.concatenate, levels)
        _, _, names, _, inside, _ = columns
        best = np.lexsort([*forms.T[::-1], -merit])
        scored = running(~names[best] & (inside[best] < FRAGMENT))[:-1]
        best = best[scored < self._settings.max_phrases]
        token = cache(self._vocabulary.token)
        for ids, taken, is_name, cohesion, enclosed, capitals in zip(
            *(column[best].tolist() for column in columns), strict=True
        ):
            tokens = [token(i) for i in ids if i >= 0]
            reason = "name" if is_name else FRAGMENT_OF if enclosed >= FRAGMENT else None
            found = spell(tokens), tuple([t.form for t in tokens]), _FOUND_BY[taken], reason
            yield Candidate(*found, cohesion, enclosed, capitals=capitals)

    def _runs(self, length: int) -> tuple[NDArray[Any], ...]:
        """The runs of one length that could be phrases: their merit, their forms and token ids
        (padded with -1), and what a candidate holds."""
        level, cohesion = self._levels[length - 1], ngrams.cohesion(self._levels, length)
        classes = self._vocabulary.classes[level.forms]
        fixed = (cohesion > FIXED) & ~np.isin(classes[:, -1], _NEVER_LAST)
        fixed &= ~np.isin(classes[:, 0], _NEVER_FIRST) & (classes == Class.WORD).any(axis=1)
        kept = np.flatnonzero(self._whole[length - 1] & (cohesion > LOOSE) | fixed)
        forms, count = level.forms[kept], level.count[kept]
        chunked = self._chunk_counts(forms)
        merit = cohesion[kept] + np.log(count + 3 * chunked)
        capitals = np.maximum(self._capitals[forms].max(axis=1), level.capitals[kept] / count)
        written = forms, self._spellings(forms, level.ids[kept])
        return (
            merit,
            *(np.pad(a, ((0, 0), (0, LONGEST - length)), constant_values=-1) for a in written),
            chunked > 0,
            self._only_names(capitals, count),
            cohesion[kept].round(3),
            self._enclosed[length - 1][kept].round(3),
            capitals.round(2),
        )

    def _spellings(self, runs: Ints, first: Ints) -> Ints:
        """The token ids of each run where it `first` stands or, if forms are dictionary forms, of
        its commonest inflection."""
        if not self._vocabulary.pack.tokeniser.lemmatises or not len(runs):
            return first
        index, steps, found = TermIndex(runs.tolist()), np.arange(runs.shape[1])[:, None], []
        for ids in self._shards:
            hits = index.find(self._vocabulary.form_of.take(ids))
            found.append(np.vstack([hits.term, ids[hits.start + steps]]))
        term, *written = table = np.hstack(found)
        spelling = term
        for ids in written:  # number the distinct spellings, a token at a time
            _, seen, spelling, count = np.unique(
                pair_hashes(spelling, ids),
                return_index=True,
                return_inverse=True,
                return_counts=True,
            )
        ranked = seen[np.lexsort((seen, -count, term[seen]))]
        return np.transpose(table[1:, ranked[run_starts(term[ranked])]])

    def _only_names(self, capitals: Floats, count: Ints) -> Flags:
        """A title or a brand may also be a term, so enough uses in lower case leave it in."""
        names: Flags = (capitals > NAME) & ((1 - capitals) * count < self._least / 2)
        return names

    def _well_formed(self, runs: Ints) -> Flags:
        """Whether each run begins and ends as a phrase of the language may."""
        pack, classes = self._vocabulary.pack, self._vocabulary.classes[runs]
        firsts = {shape.split()[0].upper() for shapes in pack.chunks.values() for shape in shapes}
        opens = [Class.WORD, *(c for c in (Class.PREPOSITION, Class.PARTICLE) if c.name in firsts)]
        opens += [Class.NEGATOR] * bool(pack.negators)
        closes = [Class.WORD, Class.PARTICLE] + [Class.NEGATOR] * bool(pack.trailing_negators)
        whole: Flags = np.isin(classes[:, 0], opens) | np.isin(runs[:, 0], self._unaccented)
        whole &= np.isin(classes[:, -1], closes)
        whole &= (classes == Class.WORD).any(axis=1)
        return whole

    def _chunk_counts(self, runs: Ints) -> Ints:
        """How often the chunker took each of these runs."""
        length = runs.shape[1]
        hits = TermIndex(runs.tolist()).find(self._chunks[length].ravel())
        return np.bincount(hits.term[hits.start % length == 0], minlength=len(runs))


def _unaccented_prepositions(vocabulary: Vocabulary) -> list[int]:
    """These open phrases too, though the pack takes them for other words: "a fuir"."""
    words = vocabulary.pack.function_words.get("preposition", ())
    bare = (unicodedata.normalize("NFD", w).encode("ascii", "ignore").decode() for w in words)
    changed = {b for b, word in zip(bare, words, strict=True) if b and b != word}
    articles = vocabulary.pack.function_words.get("determiner", ())
    return [vocabulary.number.get(form, -1) for form in changed.difference(articles)]
