"""Keeping text from becoming a formula in a spreadsheet."""

import re

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def inert(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would calculate."""
    return "'" + text if _FORMULA.match(text) else text


def plain(cell: str) -> str:
    """Undo `inert`."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell
