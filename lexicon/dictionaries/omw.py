"""An Open Multilingual Wordnet tab file: lines of synset, `lemma` or `xxx:lemma`, and term."""

from pathlib import Path

from lexmine.lexicon.dictionaries.files import decoded, read_bytes, term
from lexmine.lexicon.dictionaries.wordnet import Wordnet, offset


def read(path: Path) -> Wordnet:
    wordnet = Wordnet()
    for line in decoded(read_bytes(path), path).splitlines():
        match [cell.strip() for cell in line.lower().split("\t")]:
            case [name, kind, lemma, *_] if kind.endswith("lemma") and not name.startswith("#"):
                number, _, pos = name.partition("-")
                name = offset(number, pos)
                wordnet.add(term(lemma.replace("_", " ")), name)
                wordnet.synsets[name].pos, wordnet.synsets[name].offset = name[-1], name
    return wordnet
