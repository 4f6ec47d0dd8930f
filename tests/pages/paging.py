"""Small pages for tests, and short ways to ask what is read from them."""

import json

from lexmine.miner.pages.reader import read_page

ARTICLE = (
    "<p>We used this kettle every day for a month, in a kitchen with hard water and three "
    "impatient people, to see whether it is worth what the shop asks for it.</p>"
    "<p>It is made of brushed steel, holds a little under two litres, and sits on a base that "
    "turns all the way round, so that it suits the left hand as well as the right.</p>"
)
OPINIONS = [
    ("An excellent kettle: it boils in no time, and the handle is lovely to hold.", 5),
    ("A terrible buy. The lid broke within a week, and the shop was rude about it.", 1),
    ("It looks beautiful on the worktop and pours well, so we are happy with it.", 4),
    ("The water tastes awful, like plastic, and the switch is flimsy and annoying.", 2),
    ("Wonderful from the first day on, and the filter is a great idea for hard water.", 5),
    ("Useless after a month of light use. The worst thing that I have ever ordered.", 1),
    ("Good value for the money, and pleasant to use even early in the morning.", 4),
    ("A horrible noise every time it heats up, and a disappointing finish as well.", 2),
]


def page(body, head=""):
    return (
        f"<!DOCTYPE html><html><head><title>Kettle</title>{head}</head><body>{body}</body></html>"
    )


def read(body, head="", **options):
    return read_page(page(body, head).encode(), "https://www.shop.test/kettle", **options)


def data(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return f'<script type="application/ld+json">{text}</script>'


def sides(parsed):
    documents = parsed.documents
    return tuple([i.text for d in documents for i in getattr(d, side)] for side in ("pros", "cons"))


def reviews(parsed):
    return [(d.text, d.rating, d.best) for d in parsed.documents if d.kind == "review"]


def all_text(parsed):
    pros, cons = sides(parsed)
    return "\n".join([*(document.text for document in parsed.documents), *pros, *cons])
