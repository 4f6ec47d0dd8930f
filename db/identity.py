"""Deciding whether a review that arrives is one that the project already holds.

Two reviews can be the same only if their wording is, or if one is a teaser of the other. They then
are the same if there is more evidence for it than against. For it: a text too long to be written
twice by chance, the same author on the same day, and a neighbour in the list that has been seen in
the same source. Against it: another author or day. The rating never rules a match out.
"""

import re
from hashlib import blake2b
from zlib import crc32

from msgspec import Struct

from lexmine.core.records import ELLIPSES

LONG = 32
"""Bytes of letters and digits that two people do not write alike by chance."""
WORDING_BITS = 32
"""The low bits of a signature hash the whole wording, and the high bits its opening."""

_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
_LOWER = bytes(range(256)).lower()
_TYPOGRAPHY = re.compile(rb"\xe2\x80.", re.DOTALL)
"""Curly quotes, dashes, ellipses and fine spaces, in UTF-8."""
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Identity(Struct, gc=False):
    """What tells a review from others."""

    wording: bytes
    """Its text, pros and cons, without what differs from copy to copy: case, spaces, marks."""
    long: bool
    teaser: bool
    signature: int
    """A hash to find it by. A teaser's low bits are 0, so that the full text can find it."""
    author: int | None
    date: str | None
    product: str | None
    rating: float | None

    @property
    def opening(self) -> int:
        return self.signature >> WORDING_BITS << WORDING_BITS

    def begins(self, other: "Identity") -> bool:
        return self.teaser and other.wording.startswith(self.wording)

    def conflicts(self, other: "Identity") -> bool:
        """Whether they have different authors or days. Dates in unlike formats say nothing."""
        if self.author and other.author and self.author != other.author:
            return True
        if not (self.date and other.date) or self.date == other.date:
            return False
        ours, theirs = _ISO_DAY.match(self.date), _ISO_DAY.match(other.date)
        return ours[0] != theirs[0] if ours and theirs else not (ours or theirs)

    def same(self, other: "Identity", neighbours: list[bool], *, own: bool) -> bool:
        """Given like wording. `neighbours` says which of ours the other's sources hold too, and
        `own` whether our source is among those."""
        conflict = self.conflicts(other)
        signed = all((self.author, other.author, own or (self.date and other.date), not conflict))
        rerated = None not in (self.rating, other.rating) and self.rating != other.rating
        near = all(neighbours) if rerated and not self.long else any(neighbours)
        return self.long + signed + near > conflict


def wording(kind: str, text: str, pros: str, cons: str) -> tuple[bytes, bool, bool, int]:
    """The first four fields of an `Identity`."""
    letters = _letters(text)
    teaser = text.endswith(ELLIPSES) and len(letters) >= LONG
    if (pros or cons) and not teaser:
        letters += _letters(pros + cons)
    if not (long := len(letters) >= LONG):  # an emoticon may be all that it says
        letters = "".join(f"{text}\0{pros}\0{cons}".casefold().split()).encode()
    signature = crc32(letters[:LONG], crc32(kind.encode())) << WORDING_BITS
    return letters, long, teaser, signature if teaser else signature | crc32(letters) | 1


def is_plainly_long(text: str) -> bool:
    """Whether its start and end alone show that a text is long and no teaser."""
    return len(_letters(text[: 2 * LONG])) >= LONG and not text.endswith(ELLIPSES)


def digest(
    signature: int, text: str, pros: str, cons: str, share: float | None, number: int
) -> bytes:
    """The key by which documents are both found and ordered.

    After the signature comes a hash of all that bears on the lexicon, so that the order of arrival
    does not. The id at its end orders only documents that are alike in all that.
    """
    content = crc32(
        f"{pros}\0{cons}\0{text}".encode(), 0 if share is None else int(share * 1e6) + 1
    )
    return (signature << 72 | content << 40 | number).to_bytes(17)


def hashed(name: str) -> int:
    """Names and ids are only ever compared, so the project does not store them."""
    return int.from_bytes(blake2b(name.casefold().encode(errors="ignore"), digest_size=6).digest())


def resembles(text: str, other: str) -> bool:
    """Whether one could be an edit of the other: most trigrams of the shorter are in the longer."""
    ours, theirs = ({t[at : at + 3] for at in range(len(t) - 2)} for t in (text, other))
    return len(ours & theirs) > 0.8 * min(len(ours), len(theirs))


def _letters(text: str) -> bytes:
    letters = text.encode().translate(_LOWER, _ASCII_MARKS)
    return _TYPOGRAPHY.sub(b"", letters) if 0xE2 in letters else letters
