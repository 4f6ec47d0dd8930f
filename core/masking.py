"""Hiding what is private in the text and the locations that leave the database."""

import re
from pathlib import PureWindowsPath

MASK = "•"
PRIVATE_DIGITS = 6

_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+ ?[@＠] ?[\w-]+(?:\.[\w-]+)+")
_URL = re.compile(r"""(?:(?<=://)|\b(?=www\.))([^\s/?#]*@)?([^\s?#]*)([?#][^\s<>"]*[\w=])?""")
"""After the scheme: the login, the host and path, and the query and fragment."""
_PUBLIC_PARAMETER = re.compile(
    r"(?:p|pg|page(?:[-_]?n[a-z]*)?|start|offset|sort|order|lang|hl|q|title|id|sku|asin"
    r"|(?:product|item|review|article|post|topic)[-_]?(?:id)?)=[\w.+%-]{0,30}",
    re.IGNORECASE,
)
"""Parameters that say which page is meant. Any other may be a key."""
_SECRET_IN_PATH = re.compile(
    r";[^/]*"
    r"|(?<=/)(?:[\w-]{0,9}[-_]|api)?(?:key|token|secret|session|auth)[/=:][^/]+"
    r"|(?<=/)(?=[^/]*[a-z\d]{32}|eyJ|[^/]*(?:@|%40)[^/]*\.)[^/]+",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")
_SIGNS = "#№°º"
_DASH = "-‐‑‒–—―−ー－"
_CODE = r"[A-Za-z]{0,8}\d[A-Za-z\d]*"
_NUMBER = re.compile(
    rf"(?P<sign>[{_SIGNS}] ?:? ?)?(?:[+(]{{1,2}}|\b[A-Z]{{1,5}}[-/])?{_CODE}"
    rf"(?:(?:[-/][A-Z]{{1,5}})?[{_DASH}./_]{_CODE}|[{_DASH}./·)\s(（）]{{1,4}}\d+)*"
)
_HARMLESS = re.compile(
    r"""\(?(?:
        \d\d?[-./]\d\d?[-./](?:19|20)?\d\d | (?:19|20)\d\d[-./]\d\d?[-./]\d\d?  # dates
        | (?:19|20)\d\d(?:\W{1,4}(?:19|20)\d\d)+                                # years
        | [1-9]\d{0,2}\W?000[a-z]*                                              # round amounts
    )""",
    re.VERBOSE,
)


def mask(text: str) -> str:
    """The text with each private character replaced, so that offsets into it still hold.

    A number is private from six digits on, however they are grouped, and from three after a number
    sign. Dates, spans of years and round amounts are kept. So are a URL's host and plain path.
    """
    # The patterns are slow, so each runs only where a quick test finds what it cannot do without.
    if "://" in text or "www." in text:
        text = _URL.sub(_url, text)
    if "@" in text or "＠" in text:
        text = _EMAIL.sub(_hidden, text)
    if len(_DIGIT.findall(text)) >= PRIVATE_DIGITS or any(sign in text for sign in _SIGNS):
        text = _NUMBER.sub(_number, text)
    return text


def public_location(location: str) -> str:
    """A file's name without its folder, or a URL without its login, keys and fragment."""
    scheme, is_url, rest = location.partition("://")
    if not (is_url and scheme.isalpha()) or scheme == "file":
        return PureWindowsPath(location).name  # splits at either slash
    address, _, query = rest.partition("#")[0].partition("?")
    host, slash, path = address.partition("/")
    path = _SECRET_IN_PATH.sub(lambda found: MASK * (found[0][0] != ";"), slash + path)
    kept = "&".join(filter(_PUBLIC_PARAMETER.fullmatch, query.split("&")))
    return f"{scheme}://{host.rpartition('@')[2]}{path}{'?' * bool(kept)}{kept}"


def _hidden(found: re.Match[str]) -> str:
    return MASK * len(found[0])


def _url(found: re.Match[str]) -> str:
    login, address, query = found.groups("")
    return MASK * len(login) + _SECRET_IN_PATH.sub(_hidden, address) + MASK * len(query)


def _number(found: re.Match[str]) -> str:
    sign = found["sign"] or ""
    number = found[0].removeprefix(sign)
    digits = sum(map(str.isdigit, number))
    private = digits >= 3 if sign else digits >= PRIVATE_DIGITS and not _HARMLESS.fullmatch(number)
    return sign + MASK * len(number) if private else found[0]
