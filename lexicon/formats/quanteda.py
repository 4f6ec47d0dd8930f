"""quanteda's YAML dictionaries: each category, perhaps within others, is a list of terms."""

import json
from collections.abc import Iterator
from functools import partial

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import patterns
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.source import LexiconFile

WILDCARDS = "*?"
MAX_DEPTH = 20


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
    lines = ((line, term) for term, (line, _) in terms.items())
    return source.each(lines, lambda term: [patterns.imported(term, terms[term][1], WILDCARDS)])


def write(export: Export) -> str:
    """Every string is quoted, or YAML would take "no" for false."""
    quoted = partial(json.dumps, ensure_ascii=False)
    lists: dict[str, list[str]] = {}
    for entry in export.entries:
        for name in patterns.categories(entry, export):
            lists.setdefault(name, []).append(f"  - {quoted(patterns.spelling(entry))}\n")
    return "".join(f"{quoted(name)}:\n{''.join(lists[name])}" for name in sorted(lists))


FORMAT = Format(
    read=read,
    recognises=recognises,
    write=write,
    suffixes=(".yml", ".yaml"),
    refuses=partial(patterns.refuses, marks=WILDCARDS),
    score=None,
    extra="categories",
)
