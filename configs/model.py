"""The constants of scoring. model.toml explains each, and says where it came from."""

from pathlib import Path
from types import SimpleNamespace

from lexmine.configs.toml import read_toml

FITTED = Path(__file__).parent / "fitted"
"""The shipped model's arrays."""

MODEL = SimpleNamespace(
    **{
        section: SimpleNamespace(**values)
        for section, values in read_toml(Path(__file__).with_name("model.toml")).items()
    }
)
