"""The emoticons and emoji that every lexicon understands."""

from pathlib import Path

from lexmine.configs.toml import read_toml


def load_emoticons() -> dict[str, float]:
    """Each sign as it is written, with its polarity."""
    groups = read_toml(Path(__file__).with_suffix(".toml"))["group"]
    return {sign: group["polarity"] for group in groups for sign in group["signs"].split()}
