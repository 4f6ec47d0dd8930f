"""Thesauri, wordnets and bilingual dictionaries that a user supplies. A suffix tells the kind."""

from collections.abc import Callable, Container, Iterable, Iterator
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.core.files import file_type
from lexmine.lexicon.dictionaries import columns, dictd, lmf, mythes, omw, princeton, tei
from lexmine.lexicon.dictionaries.alignment import aligned
from lexmine.lexicon.dictionaries.senses import Headword, weighed
from lexmine.lexicon.dictionaries.wordnet import Wordnet

FOLDER = "/"

WORDNETS: dict[str, Callable[[Path], Wordnet]] = {
    FOLDER: princeton.read,
    ".xml": lmf.read,
    ".tab": omw.read,
}
THESAURI: dict[str, Callable[[Path], Iterable[Headword]]] = {
    ".dat": mythes.read,
}
BILINGUAL: dict[str, Callable[[Path], Iterable[tuple[str, str]]]] = {
    ".index": dictd.read,
    ".dict": dictd.read,
    ".dz": dictd.read,
    ".tei": tei.read,
    ".xml": tei.read,
}
"""Any other file is taken for two columns."""


def links(path: Path | str) -> Iterator[tuple[str, str, float]]:
    """Each headword of a thesaurus or wordnet, a term related to it, and the link's strength.

    Terms are folded. Strength runs from -1, an antonym, to 1, a synonym. Most pairs come in both
    directions, each as strong as its headword's sense is common.
    """
    path = Path(path)
    kind = _kind(path)
    if kind not in THESAURI | WORDNETS:
        raise InputError(
            f"{path} is no thesaurus that lexmine reads. It takes a MyThes .dat file, a WordNet "
            "folder, a WN-LMF .xml file or an Open Multilingual Wordnet .tab file."
        )
    found = weighed(THESAURI[kind](path) if kind in THESAURI else WORDNETS[kind](path).headwords())
    if (first := next(found, None)) is None:
        raise InputError(f"{path} holds no synonyms or antonyms. Is it a thesaurus?")
    yield first
    yield from found


def translations(
    terms: Container[str], path: Path, source_wordnet: Path | None = None
) -> set[tuple[str, str]]:
    """Each of these terms that a dictionary lists, with each of its translations.

    A bilingual dictionary is read in the direction that knows more of the terms. With a wordnet
    of the terms' language, the dictionary is a wordnet too.
    """
    if source_wordnet is not None:
        pairs = aligned(_wordnet(source_wordnet), _wordnet(path))
        return {pair for pair in pairs if pair[0] in terms}
    kind = _kind(path)
    if kind not in BILINGUAL and kind in THESAURI | WORDNETS:
        raise InputError(f"{path} is of one language. A wordnet needs --source-wordnet too.")
    forward, backward = set(), set()
    for left, right in BILINGUAL.get(kind, columns.read)(path):
        if left in terms:
            forward.add((left, right))
        if right in terms:
            backward.add((right, left))
    return max(forward, backward, key=lambda pairs: len(dict(pairs)))


def _wordnet(path: Path) -> Wordnet:
    if (kind := _kind(path)) not in WORDNETS:
        raise InputError(f"{path} is no wordnet: not a WordNet folder, a .xml or a .tab file.")
    return WORDNETS[kind](path)


def _kind(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    return FOLDER if path.is_dir() else file_type(path)
