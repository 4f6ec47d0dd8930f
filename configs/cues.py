"""A pack's `cues.toml`: the words by which pages and reviews label their own parts."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from lexmine.configs.pack import PACKS
from lexmine.configs.toml import read_toml, typed

Words = tuple[Annotated[str, Meta(pattern=r"\S")], ...]
Template = Annotated[
    str, Meta(pattern=r"^[^{}]*(\{best\})?[^{}]*\{rating\}[^{}]*(\{best\})?[^{}]*$")
]


class Side(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What announces pros, or cons."""

    sure: Words = ()
    """Labels that count alone."""
    paired: Words = ()
    """Labels that count only near one of the other side."""
    open: Words = ()
    """Paired labels that may also stand in a longer heading, such as "Pros of renting"."""
    wording: Words = ()
    """Phrases that label the clause after a `link`, such as "the downside"."""
    classes: Words = ()
    """Words in the class name of an element that holds such items."""
    thumbs: Words = ()
    """A review's verdict, where it stands in place of a rating."""


class Classes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Words in class names that tell what an element holds."""

    review: Words = ()
    not_review: Words = ()
    """Blocks that stand among reviews and are none: questions, filters."""
    text: Words = ()
    title: Words = ()
    rating: Words = ()
    overall: Words = ()
    """The rating of the whole, where aspects are rated too."""
    other_rating: Words = ()
    """Numbers that are not the review's rating: aspects, averages, votes, the ends of the scale."""
    author: Words = ()
    date: Words = ()
    hidden: Words = ()
    """Text for screen readers."""
    metadata: Words = field(default=(), name="furniture")
    """Whatever else is not the reviewer's words: votes, badges, buttons."""
    reply: Words = ()
    """A seller's answer, or other readers' comments."""
    offer: Words = ()
    """Products and price plans, whose stars and ticks are no one's opinion."""
    full_star: Words = ()
    half_star: Words = ()
    empty_star: Words = ()
    plus_icon: Words = ()
    minus_icon: Words = ()


class Cues(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The contents of `cues.toml`. Letter case does not matter, and every setting is optional."""

    pros: Side = Side()
    cons: Side = Side()
    classes: Classes = Classes()
    liking: Words = ()
    """Verbs that make the heading of a list a paired label: of cons, with a word of `unliking`."""
    unliking: Words = ()
    sales: Words = ()
    """Words that make a heading a sales pitch, or not a label at all."""
    closers: Words = ()
    """Beginnings of a sentence that ends a run of pros or cons."""
    links: Words = ()
    """Stand between `wording` and its clause, as a colon always may."""
    asides: Words = ()
    """May begin a few words between `wording` and its link."""
    nothing: Words = ()
    """An item made of these, with any `fillers`, says nothing."""
    fillers: Words = ()
    more: Words = ()
    """Follow the dots where a site has cut a review short."""
    translated: Words = ()
    """In brackets, label a machine translation."""
    original: Words = ()
    """In brackets, label the text that was translated."""
    replies: Words = ()
    """Beginnings of the line that announces a seller's reply."""
    ratings: tuple[Template, ...] = ()
    """Ways to write a rating. One without `{best}` is out of five."""
    counts: Words = ()
    """Follow the number of ratings behind an average, and head a list of reviews."""
    ago: Words = ()
    """Make a date of a short line with a number."""
    buyers: Words = ()
    """Badges that shops give to a review."""


@cache
def load_cues(folder: str) -> Cues:
    """The cues in a pack's folder. A pack without the file has none."""
    path = Path(folder) / "cues.toml"
    return typed(read_toml(path), Cues, path) if folder and path.exists() else Cues()


@cache
def all_cues(folder: str = "") -> tuple[Cues, ...]:
    """The cues of every language that comes with lexmine, after those in `folder`.

    A site's headings and class names are often not in the language of its reviews.
    """
    folders = [folder, *sorted(str(path.parent) for path in PACKS.glob("*/cues.toml"))]
    return tuple(dict.fromkeys(map(load_cues, folders)))
