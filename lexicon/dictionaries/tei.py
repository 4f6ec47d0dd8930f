"""FreeDict's TEI: an `entry` has its `form/orth`, and a `cit type="trans"` for a translation."""

from collections.abc import Iterator
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries.files import elements, terms


def read(path: Path) -> Iterator[tuple[str, str]]:
    entry = None
    for entry in elements(path, "entry"):
        heads = entry.iterfind("{*}form/{*}orth")
        targets = [
            target
            for cit in entry.iter("{*}cit")
            if cit.get("type") in ("trans", "translation", "translationEquivalent")
            and next(cit.iterancestors("{*}cit", "{*}re"), None) is None  # not of an example
            for quote in (*cit.iterfind("{*}quote"), *cit.iterfind("{*}form/{*}orth"))
            for target in terms("".join(quote.itertext()))
        ]
        for source in terms(",".join("".join(head.itertext()) for head in heads)):
            yield from ((source, target) for target in targets)
    if entry is None:
        raise InputError(f"{path} holds no TEI entries. A wordnet needs --source-wordnet too.")
