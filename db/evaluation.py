"""What `evaluate` reads from a project, and the copy of it that lacks some reviews."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from lexmine.core.records import HIGH, LOW, Document, Item
from lexmine.db.connection import Database, transaction

_LABELLED = f"share >= {HIGH} AND text != '' OR share <= {LOW} AND text != '' OR pros || cons != ''"


def guesses(db: Database) -> dict[str, tuple[str, float]]:
    """For each term of the corpus, its part of speech and its subjectivity without its label."""
    rows = db.execute("SELECT term, pos, model_subjectivity FROM scores WHERE count > 0")
    return {term: (pos, subjectivity) for term, pos, subjectivity in rows}


def held(db: Database, texts: Collection[str]) -> set[str]:
    """Those of the texts that the project holds, as a text or as a review's pros or cons."""
    rows = db.execute("SELECT text, pros, cons FROM documents")
    return {text for row in rows for text in row if text in texts}


def trained_on(db: Database, texts: Collection[str]) -> set[str]:
    """Those of the texts that the classifier's file held."""
    return {text for (text,) in db.execute("SELECT text FROM labelled_texts") if text in texts}


def sample(db: Database, share: float, most: int) -> dict[int, Document]:
    """Documents that are rated high or low, or have pros or cons. Their digests choose them."""
    (count,) = db.execute(f"SELECT count(*) FROM documents WHERE {_LABELLED}").fetchone()
    rows = db.execute(
        f"SELECT id, text, pros, cons, share FROM documents WHERE {_LABELLED} "
        "ORDER BY digest LIMIT ?",
        (min(round(count * share), most),),
    )
    return {
        number: Document(text, (Item(pros, ""),), (Item(cons, ""),), rating, 1)
        for number, text, pros, cons, rating in rows
    }


def copy_without(db: Database, path: Path, documents: Collection[int]) -> None:
    """The copy keeps no pages either, from which those documents might be read again."""
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA foreign_keys = ON")
        with transaction(copy):
            copy.execute("DELETE FROM bodies")
            copy.executemany("DELETE FROM documents WHERE id = ?", [(n,) for n in documents])
