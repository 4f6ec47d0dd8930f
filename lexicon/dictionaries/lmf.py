"""WN-LMF, the Global WordNet Association's XML."""

import re
from pathlib import Path

from lexmine.lexicon.dictionaries.files import elements, term
from lexmine.lexicon.dictionaries.wordnet import Wordnet, offset

RELATIONS = {
    "antonym": "antonym",
    "similar": "similar",
    "also": "related",
    "derivation": "related",
    "pertainym": "related",
}
_OFFSET = re.compile(r"(\d{8})-([nvars])$")


def read(path: Path) -> Wordnet:
    wordnet = Wordnet()
    synset_of: dict[str, str] = {}
    relations = []
    for element in elements(path, "LexicalEntry", "Synset"):
        if (lemma := element.find("{*}Lemma")) is not None:
            found = term(lemma.get("writtenForm", ""))
            for sense in element.iter("{*}Sense"):
                synset_of[sense.get("id")] = sense.get("synset")
                wordnet.add(found, sense.get("synset"))
        else:
            synset = wordnet.synsets[element.get("id")]
            synset.pos = element.get("partOfSpeech", "").replace("s", "a")
            synset.ili = element.get("ili", "").removeprefix("in")  # "in" only proposes a new one
            if numbered := _OFFSET.search(element.get("id", "")):
                synset.offset = offset(*numbered.groups())
        relations += [
            (link.getparent().get("id"), RELATIONS[link.get("relType")], link.get("target"))
            for link in element.iter("{*}SenseRelation", "{*}SynsetRelation")
            if link.get("relType") in RELATIONS
        ]
    for source, relation, target in relations:
        synset = wordnet.synsets[synset_of.get(source, source)]
        synset.relations.append((relation, synset_of.get(target, target)))
    return wordnet
