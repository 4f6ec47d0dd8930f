"""Asking for terms' categories."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from lexmine.configs.categories import ATTITUDES
from lexmine.core.records import Entry
from lexmine.db import categories
from lexmine.db.exports import FileEntry
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.scoring.encoders.encoder import Encoder


def with_categories(
    ws: Workspace, encoder: "Encoder | None", entries: Sequence[Entry]
) -> list[FileEntry]:
    """A run stores the attitudes and emotions of its entries only. Others' are predicted here."""
    known = categories.by_term(ws.db, {entry.term for entry in entries})
    stored = {
        e.term
        for e in entries
        if e.kind in ("opinion", "fact") and known[e.term].keys() & ATTITUDES
    }
    if others := {e.term: e for e in entries if e.term not in stored}:
        from lexmine.scoring.categories.attitudes import predicted

        grown = categories.grown(ws.db)
        for row in predicted(ws.db, ws.pack.lang, encoder, [*others.values()]):
            said = {name.lower(): member for name, member in known[row.term].items()}
            displaced = row.category in ATTITUDES and any(map(said.get, ATTITUDES))
            if not (displaced or row.category in said or row.category in grown):
                known[row.term][row.category] = row.member
    return [
        FileEntry(**asdict(e), categories=tuple(filter(known[e.term].get, known[e.term])))
        for e in entries
    ]
