"""Splits a document's plain text into the stretches that are mined."""

from lexmine.configs.pack import Pack
from lexmine.core.records import DocumentKind, Passage


def passages(text: str, kind: DocumentKind, pack: Pack) -> list[Passage]:
    return [Passage(kind, 0, len(text))] if text else []


def says_nothing(item: str, pack: Pack) -> bool:
    return not any(character.isalnum() for character in item)
