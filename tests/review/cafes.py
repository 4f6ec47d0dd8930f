"""A small project about cafés, with its scores set by hand so that each queue's answer is known."""

import json

from lexmine.core.records import Document, Item
from lexmine.db import documents
from lexmine.db.connection import connect, transaction

MARKUP = "<img src=x onerror=document.title='ran'>"
REVIEWS = {
    "https://cafes.example/the-mill": [
        Document(
            "We came for lunch. The back room is Cosy in winter! We stayed.", rating=5, best=5
        ),
        Document("Too cosy for six, so ring 020 7946 0123 first.", rating=1, best=5),
        Document("Fine.", (Item("cosy seats", "list"),), (Item("a cosy toilet", "list"),)),
    ],
    "javascript:document.title='ran'": [Document(f"So {MARKUP} is <b>bold</b> and loud.")],
}
FEATURES = ["ratings", "marker:very", "encoder:polarity", "never_heard_of"]
TERMS = {
    "cosy": {"subjectivity": 0.52, "polarity": 0.5, "lean": 0.3, "count": 40},
    "loud": {"subjectivity": 0.58, "polarity": -0.4, "lean": -0.6, "count": 30},
    "strong": {"subjectivity": 0.36, "polarity": 0.2, "lean": 0.1, "count": 90},
    MARKUP: {"subjectivity": 0.68, "polarity": 0.1, "words": 3},
    "=sum(a1)": {"subjectivity": 0.26, "polarity": 0.1},
    "worth the wait": {"subjectivity": 0.88, "polarity": 0.7, "words": 3, "confident": 1},
    "bravo": {"polarity": 0.8, "lean": -0.7, "confident": 1, "disputed": 1, "own": 1, "count": 9},
    "stale": {"subjectivity": 0.99, "polarity": -0.9, "lean": -0.5, "confident": 1, "stock": 1},
    "good": {"subjectivity": 0.5, "polarity": 0.9, "origin": "seed", "confident": 1, "count": 99},
    "maria": {"subjectivity": 0.5, "polarity": 0.3, "rejected": "name"},
}
UNCERTAIN = ["cosy", "loud", "strong", MARKUP, "=sum(a1)", "worth the wait", "bravo", "stale"]


def score(db, term, subjectivity=0.92, polarity=0.5, confident=0, origin="mined", **columns):
    row = {
        **{"term": term, "lemma": term, "pos": "", "words": 1, "count": 5, "high": 3, "low": 1},
        **{"model_subjectivity": subjectivity, "model_polarity": polarity, "lean": polarity},
        **{"kind": "opinion" * confident, "own": 0, "disputed": 0, "stock": 0},
        "weight": polarity if columns.get("disputed") else columns.get("lean", polarity),
        "decision": "subjective" if subjectivity >= 0.5 else "objective",
        "gain": 0.5 - abs(subjectivity - 0.5),
        "evidence": json.dumps([polarity * 2, 1.5, polarity, 0.25]),
        **columns,
    }
    db.execute(f"REPLACE INTO scores ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    if origin != "mined":
        label = term, polarity, origin
        db.execute("REPLACE INTO labels VALUES (?, '', 'subjective', ?, ?)", label)


def mention(db, term):
    db.execute(
        "INSERT OR IGNORE INTO mentions SELECT :term, id, at - 1, at - 1 + length(:term) "
        "FROM (SELECT id, instr(lower(body), :term) AS at FROM documents) WHERE at",
        {"term": term},
    )


def build(path):
    db = connect(path, create=True)
    with transaction(db):
        for location, reviews in REVIEWS.items():
            documents.hold(db, documents.source_id(db, location, location[:21]), reviews)
        db.executemany("INSERT INTO features VALUES (?, ?)", enumerate(FEATURES))
        for term, columns in TERMS.items():
            score(db, term, **columns)
            mention(db, term)
        db.executemany("INSERT INTO runs (command, job) VALUES ('run', '{}')", [(), ()])
        found = [("good", 1), ("stale", 1), ("bravo", 2), ("worth the wait", 2)]
        db.executemany("INSERT INTO discoveries VALUES (?, ?)", found)
    db.close()
