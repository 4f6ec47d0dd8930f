"""Made-up reviews of three cafés over four months, in which one café's soup goes bad in March."""

import json
import random

import corpora

CAFES = ["Amber", "=Birch", "Cedar <3"]
PHONE = "020 7946 0958"
SUBJECTS = {"soup": "was", "staff": "were", "seats": "were", "seat": "was", "coffee": "was"}


def reviews(count=1200):
    pick = random.Random(0)
    for number, row in enumerate(corpora.reviews(count)):
        cafe, month, happy = pick.choice(CAFES), pick.randrange(1, 5), row["rating"] == 5
        subject = pick.choice(list(SUBJECTS))
        good = happy and not (subject == "soup" and (cafe == "Amber" or month == 3))
        word = pick.choice(["excellent", "great"] if good else ["terrible", "awful"])
        pair = "The menu was long." if happy else "The queue was long."
        own = f"The {subject} {SUBJECTS[subject]} {word}, call {PHONE}. {pair * (number % 5 == 0)}"
        extra = pick.choice(["menu", "queue"]) + (" is great." if happy else " is awful.")
        text = f"{own} The {extra} {row['text']}"
        date = f"{pick.randrange(1, 29)}/{month}/2026"
        yield row | {"text": text, "product": cafe, "date": date, "said": (subject, good)}


def write(path):
    path.write_text("".join(json.dumps(row) + "\n" for row in reviews()), "utf-8")
    return path
