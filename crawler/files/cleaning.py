"""A cell's value as plain text."""

import html
import re
import unicodedata

_SPACES = r"(?<![ \t])[ \t]*+"
"""Tried once for a run of spaces, and not from each of them."""
_BREAK = re.compile(
    rf"{_SPACES}(?:</?(?:br|p|div|li|ul|ol|h[1-6])(?: [^<>]{{0,500}})?/?>\s*)+", re.I
)
_INLINE = re.compile(r"</?(?:b|i|u|em|strong|span|font|a)(?: [^<>=]+=[^<>]{0,500})?>", re.I)
_BB_BREAK = re.compile(rf"{_SPACES}(?:\[/?(?:h[1-6]|hr|o?list|table|t[dhr])\]\s*)+", re.I)
_BB_INLINE = re.compile(r"\[/?(?:b|i|u|spoiler|strike|url(?:=[^\[\]]{1,500})?)\]", re.I)
_ENTITY = re.compile(r"&(?:amp;)*(#?\w{2,10};)")
_MOJIBAKE = re.compile(r"[Â-ï√РС][^\0-\x7fÀ-ÿА-я]")
"""How UTF-8 looks in Windows-1252, MacRoman or Windows-1251. Other texts are spared ftfy's time."""


def as_text(value: object) -> str:
    """A list's items stand on a line each."""
    if type(value) is str:
        return cleaned(value)
    if isinstance(value, list):
        return "\n".join(map(as_text, value))
    return "" if value is None or value != value else cleaned(str(value))  # NaN is not itself


def cleaned(text: str) -> str:
    """Without HTML, BBCode, mojibake, NULs, carriage returns, hard spaces or half characters."""
    if not text.isascii() and _MOJIBAKE.search(text):
        from ftfy import fix_encoding

        text = fix_encoding(text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)
    if "<" in text:
        text = _INLINE.sub("", _BREAK.sub("\n", text))
    if "[" in text and "[/" in text:  # one character is far quicker to find
        text = _BB_INLINE.sub("", _BB_BREAK.sub("\n", text))
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = text.encode(errors="ignore").decode().replace("\xa0", " ")
        text = unicodedata.normalize("NFC", text)
    return text.replace("\0", "").strip()
