"""What every model offers, and its storage as plain arrays in NumPy's format, never pickled."""

from dataclasses import dataclass, fields
from io import BytesIO
from typing import Self

import numpy as np


@dataclass(frozen=True)
class Model:
    """A subclass's fields are arrays. It adds `fit`, and `predict`, which gives named outputs."""

    def save(self) -> bytes:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez(file := BytesIO(), allow_pickle=False, **arrays)
        return file.getvalue()

    @classmethod
    def load(cls, saved: bytes) -> Self:
        with np.load(BytesIO(saved), allow_pickle=False) as arrays:
            return cls(**arrays)
