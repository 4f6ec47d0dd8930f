"""Hiding e-mail addresses, phone numbers and file numbers in text that leaves the database."""

import re

MASK = "•"

_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+ ?[@＠] ?[\w-]+(?:\.[\w-]+)+")
_CODE = r"[A-Za-z]{0,8}\d[A-Za-z\d]*"
_NUMBER = re.compile(
    rf"(?P<sign>[#№°º] ?:? ?)?(?:[+(]{{1,2}}|\b[A-Z]{{1,5}}[-/])?{_CODE}"
    rf"(?:(?:[-/][A-Z]{{1,5}})?[-‐‑–−ー－./_]{_CODE}|[-.)\s(（）]{{1,3}}\d+)*"
)
_HARMLESS = re.compile(
    r"""\(?(?:
        \d\d?[-./]\d\d?[-./](?:19|20)?\d\d | (?:19|20)\d\d[-./]\d\d?[-./]\d\d?  # dates
        | (?:19|20)\d\d(?:\W{1,3}(?:19|20)\d\d)+                                # years
        | [1-9]\d{0,2}\W?000[a-z]*                                              # round amounts
    )""",
    re.VERBOSE,
)


def mask(text: str) -> str:
    """The text with each private character replaced, so that offsets into it still hold.

    A number is private from six digits on, however they are grouped, and from three after a number
    sign. Dates, spans of years and round amounts are kept.
    """
    return _NUMBER.sub(_number, _EMAIL.sub(lambda found: MASK * len(found[0]), text))


def _number(found: re.Match[str]) -> str:
    sign = found["sign"] or ""
    number = found[0].removeprefix(sign)
    digits = sum(map(str.isdigit, number))
    private = digits >= 3 if sign else digits >= 6 and not _HARMLESS.fullmatch(number)
    return sign + MASK * len(number) if private else found[0]
