"""`Lexicon`, which scores texts with a project's entries or an exported file."""

from collections.abc import Iterable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct

from lexmine.configs.pack import Pack, load_pack
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.records import Entry, ScoreColumn
from lexmine.core.sentences import split_marks
from lexmine.core.tokens import fold
from lexmine.db.topics import Pair, Usage
from lexmine.lexicon.categories import Categories, CategoryCounter
from lexmine.lexicon.loading import given, load, pack_of, usage_of
from lexmine.lexicon.matching import Hit, Match, Matcher, ParsedText, Term, to_four_places
from lexmine.lexicon.opinions import Opinion, OpinionFinder, as_written
from lexmine.lexicon.pairs import Pairs
from lexmine.lexicon.subjectivity import clue, decide, margin_alone
from lexmine.lexicon.tagger import Tagger
from lexmine.lexicon.variants import Variants

Source = str | PathLike[str] | Mapping[str, float] | Iterable[Entry]


class Sentence(Struct, frozen=True, gc=False):
    """The sentence `text[start:end]`."""

    start: int
    end: int
    polarity: float
    subjective: bool


class Scored(Struct, frozen=True, gc=False):
    """`polarity` is the sum of the contributions. A text is subjective if any sentence is."""

    text: str
    polarity: float
    subjective: bool
    matches: list[Match]
    sentences: list[Sentence]
    opinions: list[Opinion]
    categories: dict[str, int]


class Lexicon:
    """Scores texts: `Lexicon("reviews.db").score("Not bad at all.").polarity`.

    The source is a project, a lexicon file, entries, or a mapping from terms to scores. A project
    knows its language; for the others it is `lang`, or else the one whose seeds they list most.
    `use` says which of an entry's two numbers is summed. `pipeline` names a trained spaCy pipeline
    for better targets; a project's job may name one, and "" turns that off. `categories` gives each
    term's categories to count, in place of those of a project or a file.
    """

    def __init__(
        self,
        source: Source,
        *,
        lang: str | Pack | None = None,
        use: ScoreColumn = "weight",
        pipeline: str | None = None,
        usage: Usage | None = None,
        categories: Categories | None = None,
    ) -> None:
        if use not in get_args(ScoreColumn):
            raise ConfigError(f"`use` is 'weight' or 'polarity', not {use!r}.")
        if isinstance(source, Mapping):
            source = [given(term, score) for term, score in source.items()]
        elif isinstance(source, str | PathLike):
            path = Path(source)
            source, listed, lang = load(path, lang)
            categories = listed if categories is None else categories
            usage, named = usage_of(path)
            pipeline = named if pipeline is None else pipeline
            if not (source or categories):
                raise EmptyError(f"{path} holds no opinion terms. `lexmine run` makes a lexicon.")
        self.entries = {fold(entry.term): entry for entry in source}
        self.pack = load_pack(lang) if isinstance(lang, str) else lang or pack_of(self.entries)
        self.use = use
        terms = [Term(t, getattr(e, use), clue(e), e.pos, e.kind) for t, e in self.entries.items()]
        meant = sum(abs(entry.polarity) for entry in self.entries.values())
        scale = sum(abs(term.score) for term in terms) / meant if meant else 1.0
        self._usage = usage = usage or Usage()
        self.pipeline = pipeline
        self.variants = Variants(self.pack, usage.inflections)
        self.matcher = Matcher(terms, self.pack, scale, usage.tags, self.variants)
        self._scale = scale
        self.use_pairs(usage.pairs)
        self.categories = categories or {}
        self._counter = CategoryCounter(self.categories, self.entries, self.matcher, self.pack)
        self._tagger = Tagger(self.pipeline, self.pack.lang) if self.pipeline else None

    def use_pairs(self, learned: Iterable[Pair]) -> None:
        """Their words must have been spelled by `variants` before any text is read."""
        pairs = Pairs(self.pack, self.matcher, self.variants, learned, self._scale)
        self.finder = OpinionFinder(self.pack, self.variants, self._usage.compounds, pairs)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process builds its own trie and caches."""
        options: dict[str, Any] = {"use": self.use, "pipeline": self.pipeline, "usage": self._usage}
        options["categories"] = self.categories
        return partial(Lexicon, lang=self.pack, **options), (list(self.entries.values()),)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} terms in '{self.pack.lang}'>"

    def score(self, text: str) -> Scored:
        """The text's polarity, its matches, its sentences, and what each opinion is about."""
        parsed = self.matcher.parse(text)
        hits = self.matcher.find(parsed)
        return self._summed(parsed, hits, self._opinions(parsed, hits))

    def score_batch(self, texts: Iterable[str]) -> list[Scored]:
        """The `score` of a few hundred texts. Taking them through each step together is quicker."""
        parsed = list(map(self.matcher.parse, [texts] if isinstance(texts, str) else texts))
        hits = list(map(self.matcher.find, parsed))
        return list(map(self._summed, parsed, hits, list(map(self._opinions, parsed, hits))))

    def _opinions(self, parsed: ParsedText, hits: list[Hit]) -> list[Opinion]:
        tags = self._tagger.tags(parsed) if self._tagger else parsed.tags
        located = self.finder.find(parsed, tags, hits)
        return as_written(located, parsed) if located else []

    def _summed(self, parsed: ParsedText, hits: list[Hit], opinions: list[Opinion]) -> Scored:
        text, ends = parsed.text, parsed.ends
        matches, starts, stops, sums, margins, total, first = [], [], [], [], [], 0.0, 0
        for marks in split_marks(parsed.roles):
            last = first + len(marks)
            polarity = clues = 0.0
            while hits and hits[-1][0] < last:
                _, _, term, _, match = hits.pop()
                matches.append(match)
                polarity += match.contribution
                clues += term.clue
            start, end = parsed.start(first), ends[last - 1]
            if text[end - 1] == "\n":
                end = start + len(text[start:end].rstrip())
            if start < end:
                total += polarity
                starts.append(start)
                stops.append(end)
                sums.append(polarity and to_four_places(polarity))
                margins.append(margin_alone(clues, last - first))
            first = last
        decisions = decide(margins)
        decided = list(map(Sentence, starts, stops, sums, decisions))
        polarity, counts = total and to_four_places(total), self._counter.count(parsed, matches)
        return Scored(text, polarity, True in decisions, matches, decided, opinions, counts)
