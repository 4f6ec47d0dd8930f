"""The language that an export carries, with the rules of a project's own pack."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec

from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.core.errors import ConfigError

OWN = "own"
"""Marks a row of a project with its own pack. One row holds the settings."""


@dataclass(slots=True)
class Language:
    """`pack` is empty for a pack that comes with lexmine, or else JSON of what differs from it."""

    lang: str = ""
    pack: str = ""

    @classmethod
    def of(cls, pack: Pack) -> Self:
        shipped = _shipped(pack.lang)
        own = {name: value for name, value in _settings(pack).items() if value != shipped.get(name)}
        return cls(pack.lang, msgspec.json.encode(own).decode() if own else "")

    def columns(self, first: bool) -> dict[str, str]:
        """For a row of a table. Every row has the language, so that any may be deleted."""
        return {"lang": self.lang} | ({"pack": self.pack if first else OWN} if self.pack else {})

    def note(self, lang: str, pack: str) -> None:
        """Take in what one row of a file says."""
        self.lang = self.lang or lang.strip().lower()
        if pack and self.pack in ("", OWN):
            self.pack = pack

    def load(self, path: Path) -> Pack:
        if not self.pack:
            return load_pack(self.lang)
        try:
            own = msgspec.json.decode(self.pack, type=dict[str, Any])
            return msgspec.convert(_shipped(self.lang) | own | {"lang": self.lang}, Pack)
        except msgspec.MsgspecError as error:
            raise ConfigError(
                f"{path} comes from a project with its own language pack, and the cell that held "
                "that pack is gone or damaged. Export it again, or give the project instead."
            ) from error


def _shipped(lang: str) -> dict[str, Any]:
    return _settings(load_pack(lang)) if lang in languages() else {}


def _settings(pack: Pack) -> dict[str, Any]:
    settings: dict[str, Any] = msgspec.to_builtins(pack)
    return {name: value for name, value in settings.items() if name not in ("lang", "folder")}
