"""What LIWC and quanteda share: categories of terms, in which `*` stands for any ending."""

from collections.abc import Iterable
from dataclasses import replace

from lexmine.configs.lexicons import names, orientation_of
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import UNSIGNED, Export
from lexmine.lexicon.formats.values import CONTROL, SIGNS, labelled


def imported(pattern: str, categories: Iterable[str], wildcards: str) -> ImportedTerm:
    """Categories of negated terms are dropped: lexmine applies negation itself."""
    stem = pattern.strip().removesuffix("*")
    if any(mark in stem for mark in wildcards):
        raise ValueError(f"{pattern!r} has a wildcard other than a final *")
    kept = (name for name in categories if name.lower() not in names().negated)
    return replace(labelled(stem, kept), wildcard=stem != pattern.strip())


def spelling(entry: FileEntry | ImportedTerm) -> str:
    return entry.term + "*" * entry.wildcard


def categories(entry: FileEntry, export: Export) -> list[str]:
    """A verdict also takes a term out of the imported categories that give another polarity."""
    sign = export.sign(entry)
    denied = SIGNS.keys() - {sign} if entry.origin == "verdict" else set()
    kept = (name for name in entry.categories if orientation_of(name) not in denied)
    return [CONTROL.sub(" ", name) for name in (sign, *kept) if name]


def refuses(entry: FileEntry, export: Export, marks: str) -> str | None:
    """There is no way to escape these marks, or to except a word from a wildcard."""
    if entry.wildcard and entry.origin == "verdict":
        return "wildcards that would match a word against its verdict"
    if any(mark in entry.term for mark in marks):
        return f"terms with {' or '.join(marks)}"
    return None if categories(entry, export) else UNSIGNED
