"""The multilingual encoder, which knows what terms mean. It runs on CTranslate2, in int8."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from lexmine.core.arrays import Floats
from lexmine.core.errors import EncoderError
from lexmine.core.progress import log, progress
from lexmine.core.workers import cores
from lexmine.db import encodings
from lexmine.db.connection import Database
from lexmine.scoring.conversion import FILES, PIECES, convert

BATCH = 512
"""Word pieces in a batch: few enough to stay in the processor's cache."""
LONGEST = 62
"""Word pieces read of one term."""

_START, _END, _UNKNOWN = 0, 2, 3
_ADVICE = (
    "To use a copy that you have, give its folder: --encoder FOLDER (it needs "
    f"{', '.join(FILES)}). To run without an encoder, at a cost in quality: --encoder none."
)


class Encoder:
    """Turns terms into vectors. The model is loaded once, and only if some term is new."""

    def __init__(self, db: Database, name: str, *, keep: bool = True) -> None:
        """With `keep`, new vectors are cached in the database."""
        self._db, self._name, self._keep = db, name, keep
        self._threads = cores()

    def __call__(self, terms: Sequence[str]) -> Floats:
        """A vector of unit length for each term."""
        known = encodings.known(self._db, self._name, terms)
        if new := [term for term in dict.fromkeys(terms) if term not in known]:
            made = dict(self._encoded(new))
            if self._keep:
                encodings.add(self._db, self._name, made)
            known |= made
        small = np.frombuffer(b"".join(known[term] for term in terms), np.int8)
        vectors = small.reshape(len(terms), -1 if terms else 0).astype(np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        import ctranslate2
        from sentencepiece import SentencePieceProcessor

        folder = installed(self._name)
        threads = {"inter_threads": self._threads, "intra_threads": 1}
        try:
            model = ctranslate2.Encoder(str(folder), compute_type="int8", **threads)
            return model, SentencePieceProcessor(model_file=str(folder / PIECES))
        except (OSError, RuntimeError) as error:
            raise EncoderError(f"The encoder is damaged. Delete the folder {folder}.") from error

    def _encoded(self, terms: list[str]) -> Iterator[tuple[str, bytes]]:
        """A batch holds terms of one length, so that nothing is padded."""
        by_length: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        for term, ids in zip(terms, self._loaded[1].encode(terms), strict=True):
            ids = [_START, *(i + 1 if i else _UNKNOWN for i in ids[:LONGEST]), _END]
            by_length[len(ids)].append((term, ids))
        batches = [
            rows[i : i + BATCH // length]
            for length, rows in by_length.items()
            for i in range(0, len(rows), BATCH // length)
        ]
        pool = ThreadPoolExecutor(self._threads + 1)
        try:
            with progress(f"Encoding {len(terms):,} terms", len(terms), "terms") as advance:
                for rows in pool.map(self._pooled, batches):
                    yield from rows
                    advance(len(rows))
        finally:
            pool.shutdown(cancel_futures=True)

    def _pooled(self, batch: list[tuple[str, list[int]]]) -> list[tuple[str, bytes]]:
        """The mean of each term's states, a byte to a dimension."""
        states = self._loaded[0].forward_batch([ids for _, ids in batch]).last_hidden_state
        means = np.array(states).mean(axis=1)
        small = np.rint(means * 127 / np.abs(means).max(axis=1, keepdims=True)).astype(np.int8)
        return [(term, row.tobytes()) for (term, _), row in zip(batch, small, strict=True)]


def installed(encoder: str) -> Path:
    """The converted model's folder in the user's cache. It appears whole or not at all."""
    key = blake2b(encoder.encode(), digest_size=4).hexdigest()
    folder = user_cache_path("lexmine") / f"{Path(encoder).name}-{key}"
    if folder.exists():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            source = Path(encoder) if Path(encoder).is_dir() else _download(encoder, scratch)
            converted = Path(scratch) / "converted"
            convert(source, converted)
            shutil.copyfile(source / PIECES, converted / PIECES)
            if not folder.exists():
                converted.rename(folder)
    except Exception as error:  # the hub, the network, the disk and the file each have their own
        raise EncoderError(f"The encoder {encoder} cannot be had: {error}\n{_ADVICE}") from error
    return folder


def _download(name: str, scratch: str) -> Path:
    from huggingface_hub import hf_hub_download

    log.info("Downloading the encoder %s. This happens once.", name)
    for file in FILES:
        hf_hub_download(name, file, local_dir=scratch)
    return Path(scratch)
