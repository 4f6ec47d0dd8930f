"""The terms being scored, as parallel arrays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np
from scipy import sparse

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Floats, Ints, running
from lexmine.core.classes import plain_class
from lexmine.core.records import Candidate, Label
from lexmine.core.tokens import Forms, fold
from lexmine.miner.variants import variant_keys

POS_TAGS = ("adjective", "noun", "verb", "adverb")

Columns = dict[str, Floats]
"""Features or a model's outputs, by name: one value for each term, or NaN if it has none."""

_SUBJECTIVE = {"subjective": 1, "ambiguous": 0, "objective": -1}


def label_targets(labels: Sequence[Label | None]) -> tuple[Floats, Floats, Floats]:
    """Labels as targets: subjective (1), objective (-1) or neither; polarity; part of speech."""
    subjective, polarity = np.zeros((2, len(labels)), np.float32)
    tags = np.zeros((len(labels), len(POS_TAGS)), np.float32)
    for i, label in enumerate(labels):
        if label:
            subjective[i], polarity[i] = _SUBJECTIVE[label.decision], label.polarity
            tags[i] = [label.pos == tag for tag in POS_TAGS]
    return subjective, polarity, tags


class Excluded:
    """The terms that a job excludes, and every phrase that holds one."""

    def __init__(self, terms: Iterable[str], pack: Pack) -> None:
        self._forms = {pack.tokeniser.forms(fold(term)) for term in terms}

    def __contains__(self, forms: Forms) -> bool:
        return bool(self._forms) and any(
            forms[i:j] in self._forms for j in range(len(forms) + 1) for i in range(j)
        )


@dataclass(frozen=True)
class Terms:
    """The candidates, and the label of those that have one."""

    candidates: Sequence[Candidate]
    labels: Mapping[Forms, Label]
    pack: Pack

    def __len__(self) -> int:
        return len(self.candidates)

    @cached_property
    def names(self) -> list[str]:
        return [candidate.term for candidate in self.candidates]

    @cached_property
    def number(self) -> dict[str, int]:
        return {name: i for i, name in enumerate(self.names)}

    @cached_property
    def count(self) -> Ints:
        return np.array([candidate.count for candidate in self.candidates], int)

    @cached_property
    def length(self) -> Ints:
        return np.array([len(candidate.forms) for candidate in self.candidates], int)

    @cached_property
    def is_phrase(self) -> Flags:
        return self.length > 1

    @cached_property
    def label(self) -> list[Label | None]:
        return [self.labels.get(candidate.forms) for candidate in self.candidates]

    @cached_property
    def is_labelled(self) -> Flags:
        return np.array([label is not None for label in self.label], bool)

    @cached_property
    def is_ambiguous(self) -> Flags:
        """Labelled as having no side of its own, as "quiet" and "cheap" are."""
        return np.array([bool(x and x.decision == "ambiguous") for x in self.label], bool)

    @cached_property
    def is_closed(self) -> Flags:
        """Imported as neutral, which leaves the model nothing to decide."""
        closed = [x and x.origin == "import" and x.decision == "objective" for x in self.label]
        return np.array([bool(each) for each in closed], bool)

    @cached_property
    def is_listed(self) -> Flags:
        """Named by a label or by a user, and so scored whatever its evidence."""
        return np.array([c.found_by == "list" for c in self.candidates], bool)

    @cached_property
    def targets(self) -> tuple[Floats, Floats, Floats]:
        return label_targets(self.label)

    def among(self, names: Iterable[str]) -> Flags:
        flags = np.zeros(len(self), bool)
        flags[[self.number[name] for name in names if name in self.number]] = True
        return flags

    @cached_property
    def keys(self) -> list[str]:
        """Shared by the forms of one word or phrase: "kept my interest", "keeps your interest"."""
        return variant_keys([candidate.forms for candidate in self.candidates], self.pack)

    @cached_property
    def variant_group(self) -> Ints:
        number: dict[str, int] = {}
        return np.array([number.setdefault(key, len(number)) for key in self.keys], int)

    def pooled(self, values: Floats | Ints | Flags) -> Floats:
        """For each term, the sum over all its variants."""
        return np.bincount(self.variant_group, values)[self.variant_group].astype(float)

    @cached_property
    def first_token(self) -> Ints:
        """Where each term starts in `token_classes` and `token_words`."""
        return running(self.length)[:-1]

    @cached_property
    def token_classes(self) -> Ints:
        """The word class of each token of each term."""
        listed = self.pack.classes
        classes = {form: int(listed.get(form, plain_class(form))) for form in {*self._forms}}
        return np.fromiter(map(classes.__getitem__, self._forms), np.uint8)

    @cached_property
    def token_words(self) -> Ints:
        """For each token of each term, its own number as a term, or -1."""
        word = {c.forms[0]: i for i, c in enumerate(self.candidates) if len(c.forms) == 1}
        return np.fromiter(map(word.get, self._forms, repeat(-1)), int)

    @cached_property
    def _forms(self) -> list[str]:
        return [form for candidate in self.candidates for form in candidate.forms]

    def tokens_in(self, *classes: int) -> Ints:
        """How many of each term's tokens are of these word classes."""
        chosen = np.isin(self.token_classes, classes).astype(int)
        return np.add.reduceat(chosen, self.first_token)

    def linked(self, pairs: Sequence[tuple[int, int]]) -> sparse.csr_array:
        places = np.array(pairs, int).reshape(-1, 2).T
        return sparse.csr_array((np.ones(len(pairs), np.float32), places), (len(self),) * 2)
