"""Reviews in which made-up drinks and made-up towns each have contexts of their own."""

import random

import corpora

DRINKS = ["brolka", "mizzet", "tavrin", "plomb", "skeer", "olvash", "dremmy", "gundo"]
TOWNS = ["arvel", "corbin", "hestow", "lumley", "nabrow", "pelth", "stavy", "wendle"]


def reviews(count=500):
    pick = random.Random(1).choice
    for review in corpora.reviews(count):
        use, vessel = pick(["sipped", "poured", "spilled"]), pick(["mug", "jug", "flask"])
        move, time = pick(["reach", "leave", "pass"]), pick(["dawn", "dusk", "noon"])
        drink = f"We {use} {pick(DRINKS)} from a {vessel}."
        town = f"Trains {move} {pick(TOWNS)} at {time}."
        yield review | {"text": f"{review['text']} {drink} {town}"}
