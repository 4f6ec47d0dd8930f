"""The former home of `as_number`."""

from lexmine.lexicon.formats.values import as_number

__all__ = ["as_number"]
