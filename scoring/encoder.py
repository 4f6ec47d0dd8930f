"""The multilingual encoder, which knows what terms mean. It runs on CTranslate2, in int8."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from lexmine.core.arrays import Floats
from lexmine.core.errors import EncoderError
from lexmine.core.progress import log, progress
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


def encode(db: Database, encoder: str, terms: Sequence[str], *, keep: bool = True) -> Floats:
    """A vector of unit length for each term. With `keep`, new ones are cached in the database."""
    known = encodings.known(db, encoder, terms)
    if new := [term for term in dict.fromkeys(terms) if term not in known]:
        made = dict(_encoded(installed(encoder), new))
        if keep:
            encodings.add(db, encoder, made)
        known |= made
    small = np.frombuffer(b"".join(known[term] for term in terms), np.int8)
    vectors = small.reshape(len(terms), -1 if terms else 0).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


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


def _encoded(folder: Path, terms: list[str]) -> Iterator[tuple[str, bytes]]:
    """Mean-pooled vectors, a byte to a dimension. A batch holds terms of one length, unpadded."""
    from concurrent.futures import ThreadPoolExecutor

    from ctranslate2 import Encoder
    from loky import cpu_count
    from sentencepiece import SentencePieceProcessor

    threads = min(cpu_count(), 8)
    try:
        model = Encoder(str(folder), compute_type="int8", inter_threads=threads, intra_threads=1)
        pieces = SentencePieceProcessor(model_file=str(folder / PIECES)).encode(terms)
    except (OSError, RuntimeError) as error:
        raise EncoderError(f"The encoder in {folder} is damaged. Delete that folder.") from error
    by_length: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
    for term, ids in zip(terms, pieces, strict=True):
        ids = [_START, *(i + 1 if i else _UNKNOWN for i in ids[:LONGEST]), _END]
        by_length[len(ids)].append((term, ids))
    batches = [
        rows[i : i + BATCH // length]
        for length, rows in by_length.items()
        for i in range(0, len(rows), BATCH // length)
    ]

    def pooled(batch: list[tuple[str, list[int]]]) -> list[tuple[str, bytes]]:
        states = np.array(model.forward_batch([ids for _, ids in batch]).last_hidden_state)
        means = states.mean(axis=1)
        small = np.rint(means * 127 / np.abs(means).max(axis=1, keepdims=True)).astype(np.int8)
        return [(term, row.tobytes()) for (term, _), row in zip(batch, small, strict=True)]

    pool = ThreadPoolExecutor(threads)
    try:
        with progress("Encoding", len(terms), "terms") as advance:
            for rows in pool.map(pooled, batches):
                yield from rows
                advance(len(rows))
    finally:
        pool.shutdown(cancel_futures=True)
