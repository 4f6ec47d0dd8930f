"""quanteda's YAML dictionaries: each category, perhaps within others, is a list of terms."""

import json
import re
from collections.abc import Iterator
from functools import partial

from lexmine.configs.pack import Pack
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import patterns
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.language import Language
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import SIGNS

WILDCARDS = "*?"
MAX_DEPTH = 20
NEGATORS = 5
"""How many of a pack's negators make the keys `neg_positive` and `neg_negative`, as in LSD2015."""


def recognises(source: LexiconFile) -> bool:
    return source.path.suffix.lower() in FORMAT.suffixes or source.mostly(
        r"- \S|[^\t]*\S:(?:$| +\[)", "#"
    )


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    import yaml

    terms: dict[str, tuple[int, list[str]]] = {}
    keys: list[str | None] = []  # for each open collection: None for a list, or its current key
    try:
        for event in yaml.parse(source.text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.AliasEvent) or len(keys) > MAX_DEPTH:
                raise source.error(f"uses YAML aliases, or more than {MAX_DEPTH} levels")
            if isinstance(event, yaml.CollectionStartEvent):
                keys.append("" if isinstance(event, yaml.MappingStartEvent) else None)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                keys.pop()
            elif isinstance(event, yaml.ScalarEvent):
                if keys[-1:] == [""]:
                    keys[-1] = " ".join(event.value.split())
                    continue
                if event.value:
                    line = event.start_mark.line + 1 if event.start_mark else 0
                    terms.setdefault(event.value, (line, []))[1].append(
                        ".".join(filter(None, keys))
                    )
            if keys and keys[-1]:
                keys[-1] = ""
    except yaml.YAMLError as error:
        raise source.error(f"is not valid YAML: {' '.join(str(error).split())}") from error
    about = dict(re.findall(r"^# (lang|pack): (.+)", source.text, re.MULTILINE))
    source.language.note(about.get("lang", ""), about.get("pack", ""))
    lines = ((line, term) for term, (line, _) in terms.items())
    return source.each(lines, lambda term: [patterns.imported(term, terms[term][1], WILDCARDS)])


def write(export: Export) -> str:
    """Every string is quoted, or YAML would take "no" for false."""
    quoted = partial(json.dumps, ensure_ascii=False)
    lists: dict[str, list[str]] = {}
    for entry in export.entries:
        for name in patterns.categories(entry, export):
            lists.setdefault(name, []).append(patterns.spelling(entry))
    listed = {term for sign in SIGNS for term in lists.get(sign, ())}
    for sign in SIGNS:
        negated = _negated(lists.get(sign, []), export.pack)
        if terms := [term for term in negated if term not in listed]:
            lists[f"neg_{sign}"] = terms
    lines = []
    for name in sorted(lists):
        lines += [f"{quoted(name)}:", *(f"  - {quoted(term)}" for term in lists[name])]
    language = Language.of(export.pack).columns(first=True)
    return "\n".join([*lines, *(f"# {name}: {value}" for name, value in language.items()), ""])


def _negated(terms: list[str], pack: Pack) -> Iterator[str]:
    """Each term with each of the pack's first negators, unless it holds a negator itself."""
    negators = {*pack.negators, *pack.trailing_negators}
    for term in terms:
        if negators.isdisjoint(term.split()):
            yield from (f"{negator} {term}" for negator in pack.negators[:NEGATORS])
            yield from (f"{term} {negator}" for negator in pack.trailing_negators[:NEGATORS])


FORMAT = Format(
    read=read,
    recognises=recognises,
    write=write,
    suffixes=(".yml", ".yaml"),
    refuses=partial(patterns.refuses, marks=WILDCARDS),
    score=None,
    extra="categories",
)
