"""Reads one page into documents."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexmine.configs.pack import Pack
from lexmine.configs.selectors import Selectors
from lexmine.core.records import Document

VERSION = 1
"""Raised whenever stored pages should be read again."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What one page holds."""

    lang: str
    documents: tuple[Document, ...] = ()


def read_page(
    body: bytes,
    url: str,
    *,
    content_type: str | None = None,
    pack: Pack | None = None,
    selectors: Sequence[Selectors] = (),
) -> Reading:
    import py3langid
    import trafilatura

    text = trafilatura.extract(body) or ""
    lang = py3langid.classify(text[:2000])[0]
    if not text or (pack and pack.lang != lang):
        return Reading(lang)
    return Reading(lang, (Document(text, kind="text"),))
