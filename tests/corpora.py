"""A small made-up corpus of reviews, with terms planted in it that no pack knows."""

import json
import random

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import load_pack

PRAISE, BLAME, FACT = "zorvic", "blenky", "quandle"
NO_ENCODER = {"encoder": "none"}

_LABELS = [label for label in load_labels(load_pack("en")) if label.term.isalpha()]


def _words(pos, keep, most):
    chosen = [label.term for label in _LABELS if label.pos == pos and keep(label)]
    return random.Random(0).sample(chosen, most)


GOOD = [
    "good",
    "great",
    "excellent",
    *[PRAISE] * 3,
    *_words("adjective", lambda x: x.polarity > 0, 40),
]
BAD = ["bad", "awful", "terrible", *[BLAME] * 3, *_words("adjective", lambda x: x.polarity < 0, 40)]
PLAIN = _words("adjective", lambda x: x.decision == "objective", 40)
THINGS = [FACT, *_words("noun", lambda x: x.decision == "objective", 60)]


def reviews(count, seed=0):
    """Rows with text, rating and best. Half are five-star, and half one-star."""
    pick = random.Random(seed).choice
    for number in range(count):
        ours, theirs = (GOOD, BAD) if number % 2 else (BAD, GOOD)
        marker, place = pick(["very", "really", "so"]), pick(["Ostrand", f"the {pick(THINGS)}"])
        sentences = [
            f"The {pick(THINGS)} is {marker} {pick(ours)} and {pick(ours)}.",
            f"I took the {pick(PLAIN)} {pick(THINGS)} to {place}.",
            pick([f"It is not {pick(theirs)}.", f"It has a {pick(PLAIN)} {pick(THINGS)}."]),
        ]
        yield {"text": " ".join(sentences), "rating": 5 if number % 2 else 1, "best": 5}


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path
