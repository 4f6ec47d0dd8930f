"""A language pack: every word of a natural language that lexmine needs, read from a folder."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from lexmine.configs.toml import merged, read_toml, typed
from lexmine.core.classes import Class
from lexmine.core.errors import ConfigError
from lexmine.core.roles import Roles
from lexmine.core.segmenters import PRESEGMENT, SegmenterError
from lexmine.core.tokens import Tokeniser, fold

PACKS = Path(__file__).parent / "packs"

_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")

Words = tuple[str, ...]
Needed = Annotated[Words, Meta(min_length=1)]
WordClass = Literal[
    "determiner",
    "preposition",
    "particle",
    "pronoun",
    "auxiliary",
    "conjunction",
    "adverb",
    "number",
]
SyntaxClass = Literal[
    "anaphor",
    "copula",
    "determiner",
    "genitive",
    "relative",
    "infinitive",
    "linker",
    "verb",
    "adjective",
    "vague",
]

ROLES = {
    "conjunctions": "&",
    "complementisers": "h",
    "bridges": "g",
    "comparatives": "m",
    "dampeners": "d",
    "boosters": "b",
    "trailing_boosters": "B",
    "excess_markers": "x",
    "adversatives": "t",
    "concessives": "k",
    "conditionals": "i",
    "trailing_conditionals": "I",
    "counterfactuals": "u",
    "trailing_counterfactuals": "U",
    "negators": "n",
    "trailing_negators": "N",
    "emphatic_negators": "e",
    "reversers": "r",
    "false_negators": "o",
}
"""The lists of shifters, each with its letter in `core.negation`. A later list outranks."""


class Pack(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """The contents of `pack.toml`. Entries are lower case, and function words are one token."""

    lang: str = ""
    """Set by the loader."""
    folder: str = ""
    """Set by the loader: where `labels.tsv` and `cues.toml` stand, if the pack has them."""
    name: str = ""
    spaced: bool = True
    """False where words are written without spaces; a segmenter then finds them."""
    presegmented: bool = False
    """True if another tool has put spaces between the words of a script that has none."""
    dictionary: Words = ()
    """Words that the Chinese segmenter keeps whole, and Russian forms that stand for themselves."""
    extra_words: Words = ()
    """A job's additions to `dictionary`."""
    capitals_mark_names: bool = True
    vader: bool = False
    """Whether VADER's rules and word list are made for this language."""
    elisions: Words = ()
    """Word beginnings that are tokens of their own, such as French l'."""
    abbreviations: Words = ()
    """Words, each with its full stop, after which a sentence goes on."""

    markers: Needed
    """Intensity markers: they stand before opinions and rarely before facts."""
    positive_seeds: Needed
    negative_seeds: Needed

    negators: Words = ()
    """Negate the words that follow in their clause."""
    trailing_negators: Words = ()
    """Negate the word before them; one that is also in `negators`, only at a clause's end."""
    false_negators: Words = ()
    """Phrases that hold a shifter and shift nothing: "not only", "as expected"."""
    reversers: Words = ()
    """Negate, and cancel a negator just before them: "not without", "never fails to"."""
    emphatic_negators: Words = ()
    """Negate, but boost if one of the `comparatives` follows: "couldn't be happier"."""
    comparatives: Words = ()
    bridges: Words = ()
    """Words over which a negator reaches further: "I don't think the room was clean"."""
    complementisers: Words = ()
    """Open a clause, which a negator, bridge or counterfactual just before them reaches into."""
    counterfactuals: Words = ()
    """Say that the rest of their clause is not so: "could have been", "I wish"."""
    trailing_counterfactuals: Words = ()
    conditionals: Words = ()
    """Leave the rest of their clause open, so that it does not count: "if", "I hope"."""
    trailing_conditionals: Words = ()
    negating_prefixes: Words = ()
    negating_suffixes: Words = ()

    conjunctions: Words = ()
    """Join words of the same polarity."""
    adversatives: Words = ()
    """Turn the polarity; what follows them counts for more."""
    concessives: Words = ()
    """The rest of their clause counts for less: "although"."""
    boosters: Words = ()
    trailing_boosters: Words = ()
    """Boost the word before them; one that is also in `boosters`, only at a clause's end."""
    dampeners: Words = ()
    excess_markers: Words = ()
    """Make blame of the next word, whatever it is: "too"."""

    endings: dict[str, str] = {}
    """Endings of number and gender, each with the ending of the base form; the first to fit counts.

    With these, an entry of one word also matches its inflected forms, as a phrase always does.
    """
    personal_words: Words = ()
    """Pronouns and possessives of which any will do in a phrase: "kept my interest"."""
    degree_endings: Words = ()
    """Of comparatives and superlatives, which never stand for their base form."""
    function_words: dict[WordClass, Words] = {}
    """A phrase may end with a `particle`, and with no other function word."""
    chunks: dict[Literal["adjective", "noun", "verb"], Words] = {}
    """Shapes of phrases: word classes, or `word` for any other word; `?` makes one optional.

    A phrase may begin with a preposition or a particle only if one of these shapes does.
    """
    syntax: dict[SyntaxClass, Words] = {}
    """The words by which an opinion's target is found. They outrank `function_words` there."""
    suffixes: dict[Literal["adjective", "adverb", "verb"], Words] = {}
    """Endings that show the part of speech of an unknown word, which is else taken for a noun."""
    heads_first: bool = False
    """Whether the first of several nouns names the thing, and not the last as in "wine list"."""

    @cached_property
    def tokeniser(self) -> Tokeniser:
        words = tuple(map(fold, self.dictionary + self.extra_words))
        return Tokeniser(
            self.lang,
            spaced=self.spaced,
            elisions=self.elisions,
            dictionary=words,
            abbreviations=self.abbreviations,
        )

    @cached_property
    def classes(self) -> dict[str, Class]:
        """The closed classes. A word in several gets the last."""
        listed: list[tuple[Class, Iterable[str]]] = [
            (Class.ADVERB, () if self.function_words else self._stop_words()),
            (Class.CONJUNCTION, self.conjunctions + self.adversatives),
            (Class.DEGREE, self.boosters + self.dampeners + self.excess_markers),
            *((Class[name.upper()], words) for name, words in self.function_words.items()),
            (Class.NEGATOR, self.negators + self.trailing_negators),
        ]
        return {fold(word): word_class for word_class, words in listed for word in words}

    @cached_property
    def roles(self) -> Roles:
        readings = self.tokeniser.readings
        listed = [
            (forms, role)
            for name, role in ROLES.items()
            for phrase in getattr(self, name)
            for forms in readings(phrase)
        ]
        return Roles(listed, self.classes)

    def _stop_words(self) -> set[str]:
        from spacy.util import get_lang_class

        try:
            words = get_lang_class(self.lang).Defaults.stop_words
        except ImportError:  # spaCy does not know the language
            return set()
        return set(words) - set(self.positive_seeds + self.negative_seeds)

    def contents(self) -> tuple["Pack", bytes]:
        """The settings and the cues, wherever they are kept: cached work is keyed by these."""
        cues = Path(self.folder) / "cues.toml"
        return replace(self, folder=""), cues.read_bytes() if cues.exists() else b""


def languages() -> list[str]:
    """The codes of the packs that come with lexmine."""
    return sorted(path.parent.name for path in PACKS.glob("*/pack.toml"))


def load_pack(
    lang: str, folder: str | None = None, changes: Mapping[str, Any] | None = None
) -> Pack:
    """The pack of a language, or the one in `folder`, with some of its settings replaced."""
    if folder is None and lang not in languages():
        raise ConfigError(
            f"No pack for the language '{lang}'. There are: {', '.join(languages())}. "
            "`lexmine pack new` starts one of your own."
        )
    path = (Path(folder) if folder else PACKS / lang) / "pack.toml"
    values = merged(read_toml(path), changes or {})
    if values.get("lang", lang) != lang:
        raise ConfigError(
            f"{path} is a pack for '{values['lang']}', and the project's language is '{lang}'. "
            f"Start the project with --lang {values['lang']}."
        )
    where = f"{path} with the job's [words]" if changes else path
    pack = typed(values | {"lang": lang, "folder": str(path.parent)}, Pack, where)
    _check_segmenting(pack, where)
    return replace(pack, **{name: tuple(_expanded(getattr(pack, name))) for name in ROLES})


def _check_segmenting(pack: Pack, where: object) -> None:
    """Refuse settings under which whole clauses would pass for words, or added words do nothing."""
    scripts = (unicodedata.name(character, "") for character in "".join(pack.markers))
    if pack.spaced and not pack.presegmented and any(s.startswith(_UNSPACED) for s in scripts):
        raise SegmenterError(
            f"{where}: this script is written without spaces. For ja, th or zh, set "
            f"`spaced = false`. For another language: {PRESEGMENT}"
        )
    if pack.extra_words and pack.lang not in ("ru", "zh"):
        raise ConfigError(f"{where}: `extra_words` works only for Chinese and Russian.")


def _expanded(phrases: Words) -> Iterator[str]:
    """Spell out choices: "could|would have", and with an empty one "than i|we| expected"."""
    for phrase in phrases:
        if "|" not in phrase:
            yield phrase
            continue
        for words in product(*(choices.split("|") for choices in phrase.split())):
            yield " ".join(filter(None, words)).replace("' ", "'")
