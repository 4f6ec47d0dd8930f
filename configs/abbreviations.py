"""The abbreviations of a language whose full stop ends no sentence."""

from pathlib import Path

from msgspec import Struct

from lexmine.configs.pack import Pack, Words
from lexmine.configs.toml import read_toml, typed
from lexmine.core.tokens import fold


class _File(Struct, forbid_unknown_fields=True):
    abbreviations: Words


def load_abbreviations(pack: Pack) -> frozenset[str]:
    """Those of the pack's `abbreviations.toml`, if it has one, each with its full stop."""
    path = Path(pack.folder, "abbreviations.toml")
    if not (pack.folder and path.exists()):
        return frozenset()
    return frozenset(map(fold, typed(read_toml(path), _File, path).abbreviations))
