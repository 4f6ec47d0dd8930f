"""Telling which field of a record plays which role, and cleaning its text."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from lexmine.configs.columns import ROLES, Columns, usual
from lexmine.configs.cues import all_cues

Records = Iterator[tuple[int, Mapping[str, object]]]
"""What a file type's reader gives: each record's line, row or place, and its fields."""

PROSE = ("text", "pros", "cons")

_REMARK = re.compile(r"[(\[（/].*\d.*")
_BREAK = re.compile(r"[ \t]*(?:</?(?:br|p|div|li|ul|ol|h[1-6])(?: [^<>]{0,500})?/?>\s*)+", re.I)
_INLINE = re.compile(r"</?(?:b|i|u|em|strong|span|font|a)(?: [^<>=]+=[^<>]{0,500})?>", re.I)
_BB_BREAK = re.compile(r"[ \t]*(?:\[/?(?:h[1-6]|hr|o?list|table|t[dhr])\]\s*)+", re.I)
_BB_INLINE = re.compile(r"\[/?(?:b|i|u|spoiler|strike|url(?:=[^\[\]]{1,500})?)\]", re.I)
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{2,10};)")


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Without letter case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LN" or c in "👍👎")


def roles(names: Iterable[str], columns: Columns) -> dict[str, str]:
    """The name that plays each role. "Rating (1-5)" and "review.rating" both count as "rating"."""
    names = list(names)
    spelt = {_last_part(name): name for name in reversed(names)}
    spelt |= {folded(name): name for name in reversed(names)}
    spelt.pop("", None)
    given = {role: name for role, name in named(columns).items() if name}
    found = {
        role: name if name in names else spelt.get(folded(name)) for role, name in given.items()
    }
    for role in ROLES:
        if getattr(columns, role) is None:
            known = filter(None, (spelt.get(folded(name)) for name in usual().names[role]))
            found[role] = next((name for name in known if name not in found.values()), None)
    return {role: name for role, name in found.items() if name}


@lru_cache(maxsize=4096)
def _last_part(name: str) -> str:
    """The end of a nested name, or nothing if it lies within a seller's reply."""
    *outer, last = re.split(r"\.|:(?=\w)", _REMARK.sub("", name))
    replies = tuple(word for cues in all_cues() for word in cues.classes.reply) if outer else ()
    return "" if any(folded(part).endswith(replies) for part in outer) else folded(last)


def named(columns: Columns) -> dict[str, str]:
    """The columns that the user has named, by role."""
    values = {role: getattr(columns, role) for role in ROLES}
    return {role: name for role, name in values.items() if name and isinstance(name, str)}


def holds_prose(names: Iterable[str], columns: Columns) -> bool:
    return not roles(names, columns).keys().isdisjoint(PROSE)


def cleaned(text: str) -> str:
    """Without HTML, BBCode, NULs, carriage returns, hard spaces or half characters."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)
    if "<" in text:
        text = _INLINE.sub("", _BREAK.sub("\n", text))
    if "[/" in text:
        text = _BB_INLINE.sub("", _BB_BREAK.sub("\n", text))
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = text.encode(errors="ignore").decode().replace("\xa0", " ")
        text = unicodedata.normalize("NFC", text)
    return text.replace("\0", "").strip()
