"""The commented files with which a new pack starts."""

import re
from pathlib import Path

from lexmine.core.errors import ConfigError

FILES = ("pack.toml", "labels.tsv", "cues.toml")


def write_starter(folder: Path, lang: str) -> None:
    """Write the files into a folder, which is created. Nothing is overwritten."""
    if not re.fullmatch(r"[a-z]{2,3}", lang):
        raise ConfigError(f"'{lang}' is no language code. Give one such as it, pl or sv.")
    try:
        if taken := [name for name in FILES if (folder / name).exists()]:
            raise ConfigError(f"{folder} already holds {taken[0]}. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            text = Path(__file__).with_name(name).read_text("utf-8")
            (folder / name).write_text(text.replace("$lang", lang), "utf-8")
    except OSError as error:
        raise ConfigError(f"Cannot write a pack into {folder}: {error.strerror}.") from error
