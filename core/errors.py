"""The one exception tree. Each message names the cause and, where there is one, the remedy."""

import re

URL_LOGIN = re.compile(r"(?:(?<=:/)|(?<=://))(?:[^/?#:@\s]*:(?!\d*[/?#])\S*|[^/?#\s]+)@")
_BARE_LOGIN = re.compile(r"(?<![^\s/'])[^\s/:@']+:[^\s/@]+@")


def without_logins(text: str) -> str:
    """A text with dots for the `user:password` of each URL in it, with or without a scheme."""
    return _BARE_LOGIN.sub("...@", URL_LOGIN.sub("...@", text))


class LexmineError(Exception):
    """Anything that a user can put right."""

    def __str__(self) -> str:
        """Messages are logged, and stored with the run."""
        return without_logins(super().__str__())


class ConfigError(LexmineError):
    """A job, pack or option is unknown or wrong."""


class InputError(LexmineError):
    """A file or page cannot be read, or is past a limit."""


class SourceError(LexmineError):
    """A site or service did not give what was asked."""


class DatabaseError(LexmineError):
    """The project's database cannot be read or written."""


class BusyError(DatabaseError):
    """Another run or program holds the database."""


class EncoderError(LexmineError):
    """The encoder cannot be had."""


class EmptyError(LexmineError):
    """The project does not yet hold what this step needs."""
