"""Reads one page into documents: its reviews, and then whatever else it says."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse, groupby

from msgspec import structs

from lexmine.configs.pack import Pack
from lexmine.configs.selectors import Selectors
from lexmine.core.records import Document, Item
from lexmine.miner.headings import bullet, wordy
from lexmine.miner.language import SAMPLE, LanguageIdentifier, base
from lexmine.miner.pages.cue_words import CueWords, cue_words
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.main_text import main_text, prose
from lexmine.miner.pages.rendered import RenderedText
from lexmine.miner.pages.reviews import take_reviews
from lexmine.miner.pages.reviews.opinions import opinion_words
from lexmine.miner.pages.reviews.review import PageReview
from lexmine.miner.pages.sentences import Seen, letters, without_teasers
from lexmine.miner.pages.tree import deadline, parse

_ENOUGH = 50
"""Characters that can confirm the language that a page declares."""


@dataclass(frozen=True, slots=True)
class ParsedPage:
    """What one page holds."""

    lang: str
    documents: tuple[Document, ...] = ()
    main_text: str = ""
    """The page's text apart from reviews and comments, with its pros and cons in place."""
    comments: str = ""
    foreign: int = 0
    """Reviews that were set aside as being in another language than the pack's."""
    scale: float | None = None
    """The top of the scale of its ratings, if the page states it or has a mark above 5."""
    scale_assumed: bool = False
    """Whether its ratings are bare numbers up to 5, which were taken as out of 5."""
    found_by: tuple[str, ...] = ()
    """The rules that found its reviews."""
    rated_by: tuple[str, ...] = ()
    """The rules that read their ratings."""


def prepare(folder: str) -> None:
    """Load what the first pages would otherwise wait for. `folder` is the pack's."""
    cue_words(folder)
    LanguageIdentifier("").of("a")


def read_page(
    body: bytes,
    url: str,
    *,
    content_type: str | None = None,
    pack: Pack | None = None,
    selectors: Sequence[Selectors] = (),
) -> ParsedPage:
    """A page in another language than the pack's has no documents. Past a limit, InputError."""
    words = cue_words(pack.folder if pack else "")
    with deadline():
        root = parse(body, content_type)
        declared = base(root.get("lang", ""))
        given = (each for each in selectors if each.covers(url))
        found, rendered = take_reviews(root, words, opinion_words(pack, declared), given)
        if pack and declared not in ("", base(pack.lang)):
            sample = _sample(" ".join([*(review.text for review in found), *prose(rendered)]))
            if len(sample) > _ENOUGH and LanguageIdentifier("").of(sample) == declared:
                return ParsedPage(declared)  # also for a pack whose language the identifier lacks
        parsed = _read(found, rendered, words)
    return _in_language(parsed, declared, pack)


def _read(found: list[PageReview], rendered: RenderedText, words: CueWords) -> ParsedPage:
    items, left = find_items(Scope(rendered, words))
    for notes in filterfalse(PageReview.is_review, found):
        items["pro"] += notes.pros
        items["con"] += notes.cons
    found = list(filter(PageReview.is_review, found))
    reviews = list(map(_document, found))
    said = [text for review in reviews for text in _texts(review)]
    known = set(map(letters, said)) if items["pro"] or items["con"] else set()
    pros, cons = _distinct(items["pro"], set(known)), _distinct(items["con"], set(known))

    main, comments = main_text(rendered, [review.text for review in found])
    seen = Seen([*said, *(item.text for item in pros + cons)] if main or comments else ())
    changed = _changes(rendered, left)
    article, rest = (list(seen.fresh(_plain(part, changed, words))) for part in (main, comments))
    if len(found) == 1 and _reviews_the_page(found[0]):
        whole = "\n".join([said[0], *article]).strip()
        reviews, article = [structs.replace(reviews[0], text=whole)], []
    text = Document("\n".join(article + rest), pros, cons, kind="text")
    documents = (each for each in (*reviews, text) if each.text or each.pros or each.cons)
    ratings = [each.rating for each in found if each.rating]
    scales = Counter(rating.best for rating in ratings if not rating.assumed)
    return ParsedPage(
        "",
        tuple(documents),
        "\n".join(main),
        "\n".join(comments),
        scale=scales.most_common(1)[0][0] if scales else None,
        scale_assumed=bool(ratings) and not scales,
        found_by=tuple(dict.fromkeys(each.found_by for each in found)),
        rated_by=tuple(dict.fromkeys(rating.rule for rating in ratings)),
    )


def _changes(rendered: RenderedText, left: list[str]) -> dict[str, str]:
    """What is left of each line that held items, and of its block, which trafilatura may join.

    Each is found by its `letters`, as trafilatura spaces it otherwise.
    """
    changed: dict[str, str] = {}
    for _, group in groupby(range(len(left)), lambda at: rendered.lines[at].block):
        pairs = [(rendered.lines[at].text, left[at]) for at in group]
        if differing := {line: rest for line, rest in pairs if line != rest}:
            lines, rests = zip(*pairs, strict=True)
            changed |= differing | {" ".join(lines): " ".join(filter(None, rests))}
    return {letters(line): rest for line, rest in changed.items()}


def _plain(lines: list[str], changed: dict[str, str], words: CueWords) -> Iterator[str]:
    """Lines without their items, and without the labels and signs that the page has ruled out."""
    for line in lines:
        text = changed.get(letters(line), line) if changed else line
        if text and not words.headings.alone(text):
            yield text[bullet(text)[1] :]


def _reviews_the_page(review: PageReview) -> bool:
    """Whether the main text is the body of this review, whose markup holds at most a summary."""
    return review.is_page and review.element is None and not review.text


def _document(review: PageReview) -> Document:
    rating, text = review.rating, without_teasers(review.text)
    title = letters(review.title)
    if title and not letters(text[: 2 * len(review.title)]).startswith(title[:-1]):
        text = f"{review.title}\n{text}"
    return Document(
        text.strip(),
        _distinct(review.pros, set()),
        _distinct(review.cons, set()),
        rating.value if rating else None,
        rating.best if rating else None,
        review.date,
        review.product,
        worst=rating.worst if rating else 0,
        author=review.author,
        key=review.key,
    )


def _texts(document: Document) -> list[str]:
    return [document.text, *(item.text for item in document.pros + document.cons)]


def _distinct(items: Iterable[Item], known: set[str]) -> tuple[Item, ...]:
    kept = []
    for item in items:
        if (key := letters(item.text)) not in known and wordy(item.text):
            known.add(key)
            kept.append(item)
    return tuple(kept)


def _in_language(parsed: ParsedPage, declared: str, pack: Pack | None) -> ParsedPage:
    texts = [" ".join(_texts(document)) for document in parsed.documents]
    sample = _sample(" ".join(texts))
    if pack is None:
        return replace(parsed, lang=LanguageIdentifier(declared).of(sample))
    language = LanguageIdentifier(pack.lang, pack)
    verdicts = [language.of(text) for text in texts] if len(texts) > 1 else []
    if not verdicts or set(verdicts) != {pack.lang}:
        lang = language.of(sample)
        if lang != pack.lang:
            return ParsedPage(lang)
    foreign = {at for at, lang in enumerate(verdicts) if lang != pack.lang}
    kept = tuple(each for at, each in enumerate(parsed.documents) if at not in foreign)
    return replace(parsed, lang=pack.lang, documents=kept, foreign=len(foreign))


def _sample(text: str) -> str:
    """Pieces from all through a text."""
    step = max(len(text) // 5, SAMPLE // 5)
    return "".join(text[at : at + SAMPLE // 5] for at in range(0, len(text), step))
