"""Reads one page into documents: its reviews, and then whatever else it says."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import trafilatura
from lxml import etree

from lexmine.configs.pack import Pack
from lexmine.configs.selectors import Selectors
from lexmine.core.records import Document, Item
from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.headings import wordy
from lexmine.miner.language import SAMPLE, Language
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.reviews import take_reviews
from lexmine.miner.pages.reviews.found import Found, Rating
from lexmine.miner.pages.reviews.ratings import settled
from lexmine.miner.pages.sentences import Seen, letters, without_teasers
from lexmine.miner.pages.sheet import Sheet
from lexmine.miner.pages.tree import Element, deadline, parse
from lexmine.miner.pages.vocabulary import Vocabulary, vocabulary

VERSION = 2
"""Raised whenever stored pages should be read again."""

_PROSE, _SENTENCE = 80, 25
"""Bytes in a line of running text, at the least, and in one that ends as a sentence does."""
_ASIDE = 0.25
"""Running text of less than this share of the reviews' is taken as it is, without trafilatura."""

logging.getLogger("trafilatura").setLevel(logging.CRITICAL)


@dataclass(frozen=True, slots=True)
class Reading:
    """What one page holds."""

    lang: str
    documents: tuple[Document, ...] = ()
    main_text: str = ""
    """The page's text apart from reviews and comments, with its pros and cons in place."""
    foreign: int = 0
    """Reviews that were set aside as being in another language than the pack's."""


def read_page(
    body: bytes,
    url: str,
    *,
    content_type: str | None = None,
    pack: Pack | None = None,
    selectors: Sequence[Selectors] = (),
) -> Reading:
    """A page in another language than the pack's has no documents. Past a limit, InputError."""
    words = vocabulary(pack.folder if pack else "")
    with deadline():
        root = parse(body, content_type)
        declared = root.get("lang", "").replace("_", "-").partition("-")[0].strip().lower()
        reading = _read(root, words, next((each for each in selectors if each.covers(url)), None))
    return _in_language(reading, declared, pack)


def _read(root: Element, words: Vocabulary, selectors: Selectors | None) -> Reading:
    found, sheet = take_reviews(root, words, selectors)
    items, left = find_items(Scope(sheet, words))
    for notes in found:
        if not (notes.text or notes.rating or notes.element is not None):
            items["pro"] += notes.pros
            items["con"] += notes.cons
    found = [each for each in found if each.text or each.rating or each.element is not None]
    main, comments = _main_text(sheet, found)
    changed = {line.text: rest for line, rest in zip(sheet.lines, left, strict=True)}

    reviews = list(dict.fromkeys(map(_document, found, settled([each.rating for each in found]))))
    said = [text for review in reviews for text in _texts(review)]
    known = set(map(letters, said)) if items["pro"] or items["con"] else set()
    pros, cons = _distinct(items["pro"], set(known)), _distinct(items["con"], set(known))
    seen = Seen([*said, *(item.text for item in pros + cons)]) if main or comments else Seen()
    article, rest = (list(seen.fresh(changed.get(t, t) for t in part)) for part in (main, comments))
    if len(found) == 1 and _reviews_the_page(found[0]):
        reviews, article = [replace(reviews[0], text="\n".join([*said[:1], *article]).strip())], []
    text = Document("\n".join(article + rest), pros, cons, kind="text")
    documents = (each for each in (*reviews, text) if each.text or each.pros or each.cons)
    return Reading("", tuple(documents), "\n".join(main))


def _main_text(sheet: Sheet, reviews: list[Found]) -> tuple[list[str], list[str]]:
    """The lines of the main text, and of readers' comments."""
    if size := sum(len(review.text) for review in reviews):
        openings = {line[:40] for review in reviews for line in review.text.split("\n")}
        prose = [
            line.text
            for line in sheet.lines
            if len(line.text.encode()) >= (_SENTENCE if line.text[-1] in SENTENCE_ENDS else _PROSE)
            and not line.linked
            and line.text[:40] not in openings
            and not any(each.tag in ("footer", "form") for each in line.block.iterancestors())
        ]
        if sum(map(len, prose)) <= _ASIDE * size:
            return prose, []
    etree.strip_elements(sheet.root, "style", "svg", "link", "meta", with_tail=False)
    page = trafilatura.bare_extraction(sheet.root, fast=True)
    if page is None or isinstance(page, dict):
        return [], []
    return Sheet(page.body).texts, Sheet(page.commentsbody).texts


def _reviews_the_page(review: Found) -> bool:
    """Whether the main text is the body of this review, whose markup holds at most a summary."""
    return review.is_page and review.element is None and not review.text


def _document(review: Found, rating: Rating | None) -> Document:
    text = without_teasers(review.text)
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


def _in_language(reading: Reading, declared: str, pack: Pack | None) -> Reading:
    texts = [" ".join(_texts(document)) for document in reading.documents]
    sample = _sample(" ".join(texts))
    if pack is None:
        return replace(reading, lang=Language(declared).of(sample))
    language = Language(pack.lang, pack)
    verdicts = [language.of(text) for text in texts] if len(texts) > 1 else []
    if not verdicts or set(verdicts) != {pack.lang}:
        lang = language.of(sample)
        if lang == pack.lang and declared not in ("", language.base):
            lang = declared if Language("").of(sample) == declared else lang
        if lang != pack.lang:
            return Reading(lang)
    foreign = {at for at, lang in enumerate(verdicts) if lang != pack.lang}
    kept = tuple(each for at, each in enumerate(reading.documents) if at not in foreign)
    return Reading(pack.lang, kept, reading.main_text, len(foreign))


def _sample(text: str) -> str:
    """Pieces from all through a text."""
    step = max(len(text) // 5, SAMPLE // 5)
    return "".join(text[at : at + SAMPLE // 5] for at in range(0, len(text), step))
