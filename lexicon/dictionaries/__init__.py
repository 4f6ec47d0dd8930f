"""Thesauri, wordnets and bilingual dictionaries that a user supplies. A suffix tells the kind."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries import lmf, mythes, omw, princeton
from lexmine.lexicon.dictionaries.files import suffix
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


def _kind(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    return FOLDER if path.is_dir() else suffix(path)
