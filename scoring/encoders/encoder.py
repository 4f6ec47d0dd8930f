"""The multilingual encoder, which gives each term a vector. It runs on CTranslate2, in int8."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from lexmine.configs.job import NO_ENCODER
from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
from lexmine.core.errors import EncoderError
from lexmine.core.progress import progress
from lexmine.core.workers import cores
from lexmine.db import encodings
from lexmine.db.connection import Database
from lexmine.scoring.encoders.conversion import PIECES, first_layers
from lexmine.scoring.encoders.files import installed

BATCH = 512
"""Word pieces in a batch: few enough to stay in the processor's cache."""
LONGEST = 62
"""Word pieces read of one term."""

_START, _END, _UNKNOWN = 0, 2, 3


class Encoder:
    """Turns terms into vectors. The model is loaded once, and only if some term is new."""

    def __init__(self, db: Database, name: str, *, keep: bool = True, texts: bool = False) -> None:
        """With `keep`, new vectors are cached in the database.

        Terms pass through the first layers only, with no end token. `texts` need the whole model.
        """
        self._db, self.name, self._keep, self._texts = db, name, keep and not texts, texts

    @classmethod
    def named(cls, db: Database, name: str, *, keep: bool = True) -> Self | None:
        """None if the name is a job's word for no encoder."""
        return None if name == NO_ENCODER else cls(db, name, keep=keep)

    def __call__(self, terms: Sequence[str]) -> Floats:
        """A vector of unit length for each term."""
        known = {} if self._texts else encodings.known(self._db, self.name, terms)
        if new := [term for term in dict.fromkeys(terms) if term not in known]:
            made = dict(self._encoded(new))
            if self._keep:
                encodings.add(self._db, self.name, made)
            known |= made
        small = np.frombuffer(b"".join(known[term] for term in terms), np.int8)
        vectors = small.reshape(len(terms), -1 if terms else 0).astype(np.float32)
        vectors /= np.sqrt(np.vecdot(vectors, vectors))[:, None]
        return vectors

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from sentencepiece import SentencePieceProcessor

        folder = installed(self.name)
        try:
            with ThreadPoolExecutor(1) as thread:
                model = thread.submit(self._model, folder)
                # Given a path, SentencePiece fails on Windows unless it is all ASCII.
                pieces = SentencePieceProcessor(model_proto=(folder / PIECES).read_bytes())
                return model.result(), pieces
        except (OSError, RuntimeError) as error:
            raise EncoderError(f"The encoder in {folder} cannot be loaded: {error}") from error

    def _model(self, folder: Path) -> Any:
        import ctranslate2

        files = None if self._texts else first_layers(folder, MODEL.limits.layers)
        threads = {"inter_threads": cores(), "intra_threads": 1}
        return ctranslate2.Encoder(str(folder), compute_type="int8", files=files, **threads)

    def _encoded(self, terms: list[str]) -> Iterator[tuple[str, bytes]]:
        """A batch holds terms of one length, so that nothing is padded."""
        by_length: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        for term, ids in zip(terms, self._loaded[1].encode(terms), strict=True):
            ids = [
                _START,
                *(i + 1 if i else _UNKNOWN for i in ids[:LONGEST]),
                *[_END] * self._texts,
            ]
            by_length[len(ids)].append((term, ids))
        batches = [
            rows[i : i + BATCH // length]
            for length, rows in by_length.items()
            for i in range(0, len(rows), BATCH // length)
        ]
        pool = ThreadPoolExecutor(cores() + 1)
        try:
            with progress(f"Encoding terms: {len(terms):,}", len(terms), "terms") as advance:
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
