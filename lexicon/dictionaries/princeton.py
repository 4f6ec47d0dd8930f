"""A Princeton WordNet database: a folder of `index.*` and `data.*` files."""

from collections.abc import Iterator
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries.files import decoded, read_bytes, term
from lexmine.lexicon.dictionaries.wordnet import Wordnet, offset

PARTS = {"adj": "a", "adv": "r", "noun": "n", "verb": "v"}
POINTERS = {"!": "antonym", "&": "similar", "^": "related", "+": "related", "\\": "related"}


def read(path: Path) -> Wordnet:
    folder = path / "dict" if (path / "dict").is_dir() else path
    parts = {part: pos for part, pos in PARTS.items() if (folder / f"data.{part}").exists()}
    if not parts:
        raise InputError(f"{path} is no WordNet database: it lacks data.adj and its like.")
    wordnet = Wordnet()
    for part, pos in parts.items():
        try:
            for lemma, _, count, *rest in _records(folder / f"index.{part}"):
                found = term(lemma.replace("_", " "))
                for number in rest[-int(count) :]:
                    wordnet.add(found, offset(number, pos))
            for number, _, _, count, *rest in _records(folder / f"data.{part}"):
                synset = wordnet.synsets[offset(number, pos)]
                synset.pos, synset.offset = pos, offset(number, pos)
                total, *pointers = rest[2 * int(count, 16) :]
                synset.relations = [
                    (POINTERS[pointers[at]], offset(pointers[at + 1], pointers[at + 2]))
                    for at in range(0, 4 * int(total), 4)
                    if pointers[at] in POINTERS
                ]
        except (ValueError, IndexError) as error:
            raise InputError(f"index.{part} or data.{part} in {folder} is damaged.") from error
    return wordnet


def _records(path: Path) -> Iterator[list[str]]:
    """The fields of each line before its gloss. The lines of the licence are indented."""
    lines = decoded(read_bytes(path), path).split("\n")
    return (line.partition("|")[0].split() for line in lines if line[:1].strip())
