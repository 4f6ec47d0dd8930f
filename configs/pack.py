"""A language pack: every word of a natural language that lexmine needs, read from a folder."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from lexmine.configs.toml import merged, read_toml, typed
from lexmine.core.errors import ConfigError
from lexmine.core.tokens import Tokeniser, fold

PACKS = Path(__file__).parent / "packs"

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


class Pack(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """The contents of `pack.toml`. Entries are lower case, and function words are one token."""

    lang: str = ""
    """Set by the loader."""
    folder: str = ""
    """Set by the loader: where `labels.tsv` and `cues.toml` stand, if the pack has them."""
    name: str = ""
    spaced: bool = True
    """False where words are written without spaces; a segmenter then finds them."""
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
    """Words, each with its full stop, after which a scored text's sentence goes on."""

    markers: Needed
    """Intensity markers: they stand before opinions and rarely before facts."""
    positive_seeds: Needed
    negative_seeds: Needed

    negators: Words = ()
    """Negate the words that follow in their clause."""
    trailing_negators: Words = ()
    """Negate the word before them; one that is also in `negators`, only at a clause's end."""
    false_negators: Words = ()
    """Phrases that hold a negator and negate nothing, such as "not only"."""
    negating_prefixes: Words = ()
    negating_suffixes: Words = ()

    conjunctions: Words = ()
    """Join words of the same polarity."""
    adversatives: Words = ()
    """Turn the polarity; what follows them counts for more."""
    boosters: Words = ()
    dampeners: Words = ()

    endings: dict[str, str] = {}
    """Endings of number and gender, each with the ending of the base form; the first to fit counts.

    With these, an entry also matches the inflected forms of its words.
    """
    function_words: dict[WordClass, Words] = {}
    """A phrase may end with a `particle`, and with no other function word."""
    chunks: dict[Literal["adjective", "noun", "verb"], Words] = {}
    """Shapes of phrases: word classes, or `word` for any other word; `?` makes one optional.

    A phrase may begin with a preposition or a particle only if one of these shapes does.
    """

    @cached_property
    def tokeniser(self) -> Tokeniser:
        words = tuple(map(fold, self.dictionary + self.extra_words))
        return Tokeniser(self.lang, spaced=self.spaced, elisions=self.elisions, dictionary=words)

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
    return typed(values | {"lang": lang, "folder": str(path.parent)}, Pack, where)
