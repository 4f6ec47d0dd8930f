"""Fitted arrays as bytes, in NumPy's own format and never pickled."""

from collections.abc import Mapping
from io import BytesIO

import numpy as np

from lexmine.core.arrays import Floats


def packed(arrays: Mapping[str, Floats]) -> dict[str, bytes]:
    files = {name: BytesIO() for name in arrays}
    for name, file in files.items():
        np.save(file, arrays[name], allow_pickle=False)
    return {name: file.getvalue() for name, file in files.items()}


def unpacked(blobs: Mapping[str, bytes]) -> dict[str, Floats]:
    return {name: np.load(BytesIO(blob), allow_pickle=False) for name, blob in blobs.items()}
