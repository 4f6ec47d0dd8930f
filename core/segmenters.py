"""Word segmenters for languages that are written without spaces."""

import re
from collections.abc import Callable, Iterator, Sequence

from lexmine.core.errors import ConfigError

Word = tuple[int, str | None]
"""Where a word ends, and its dictionary form. None marks text that is in another script."""
Segmenter = Callable[[str], Iterator[Word]]

PRESEGMENT = (
    "Put spaces between the words of your texts with another tool, and set `spaced = true` and "
    "`presegmented = true`."
)

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


class SegmenterError(ConfigError):
    """The words of a language cannot be found."""


def segmenter(lang: str, dictionary: Sequence[str], elisions: Sequence[str]) -> Segmenter:
    """The language's segmenter. A language that has none is refused."""
    try:
        if lang == "zh":
            return _jieba(dictionary, elisions)
        return _sudachi() if lang == "ja" else _spacy(lang)
    except ImportError as error:
        remedy = f"Install lexmine with its extra: pip install '.[{lang}]'."
        raise SegmenterError(
            f"Finding the words of '{lang}' needs more packages. "
            f"{remedy if lang in ('ja', 'zh') else error}"
        ) from error


class _Simplified(dict[int, str]):
    """A table for `str.translate`. It goes character by character, so offsets stay as they are."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = (self._convert(character) if _HAN.match(character) else character.lower())[0]
        return self[code]


def _jieba(dictionary: Sequence[str], elisions: Sequence[str]) -> Segmenter:
    """Chinese words, in simplified characters.

    Jieba's guessing of unknown words is off: it joins words to their neighbours differently from
    one sentence to the next. The miner finds an unknown word as a phrase of its characters.
    """
    from opencc import OpenCC
    from rjieba import Jieba

    jieba, simplified = Jieba(), _Simplified(OpenCC("t2s").convert)
    whole = {word.translate(simplified) for word in dictionary}
    for word in sorted(whole):
        jieba.add_word(word, None, None)
    beginning = re.compile("|".join(map(re.escape, elisions)) or "(?!)")

    def segment(text: str) -> Iterator[Word]:
        end = 0
        for word in jieba.cut(text.translate(simplified), False):
            if word not in whole and (found := beginning.match(word)) and found[0] != word:
                yield (end := end + found.end()), found[0]
                word = word[found.end() :]
            yield (end := end + len(word)), word if _HAN.search(word) else None

    return segment


def _sudachi() -> Segmenter:
    """Japanese words, as Sudachi's short units. A space after a word goes with the next."""
    from sudachipy import Dictionary

    tokenize = Dictionary().tokenizer(mode="A").tokenize

    def segment(text: str) -> Iterator[Word]:
        done = 0
        for word in tokenize(text):
            start, done = done, word.end()
            written = text[start:done]
            if written and (written != " " or not text[start - 1 : start].strip()):
                yield done, written if written.isspace() else word.dictionary_form() or written

    return segment


def _spacy(lang: str) -> Segmenter:
    import spacy

    try:
        spacy.util.get_lang_class(lang)
    except ImportError:
        tokenizer = None
    else:
        tokenizer = spacy.blank(lang).tokenizer
    if tokenizer is None or type(tokenizer) is type(
        spacy.blank("xx").tokenizer
    ):  # splits at spaces
        raise SegmenterError(
            f"The pack says `spaced = false`, and there is no word segmenter for '{lang}'. There "
            f"is one for ja, th and zh. {PRESEGMENT}"
        )
    return lambda text: ((w.idx + len(w.text), w.lemma_ or w.text) for w in tokenizer(text))
