"""Reading TOML into typed settings, with errors that name the setting."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from lexmine.core.errors import ConfigError

Settings = TypeVar("Settings")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path} is not UTF-8. Save it as UTF-8, as TOML requires.") from error
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path} is not valid TOML: {error}.") from error


def typed(values: Mapping[str, Any], kind: type[Settings], where: object) -> Settings:
    """Check settings against their type. `where` says where they came from."""
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        problem = str(error).replace("Object contains unknown field", "Unknown setting")
        problem = problem.replace("Object missing required field", "Missing setting")
        raise ConfigError(f"{where}: {problem.replace(' - at `$.', ' in `')}.") from error


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, table by table. A change of None is no change."""
    result = dict(base)
    for name, value in changes.items():
        if isinstance(value, Mapping):
            below = base.get(name)
            result[name] = merged(below if isinstance(below, Mapping) else {}, value)
        elif value is not None:
            result[name] = value
    return result
