"""Finding, downloading and checking an encoder's files."""

import hashlib
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from lexmine.configs.encoders import PINNED, Pin
from lexmine.core.errors import EncoderError
from lexmine.core.progress import log, progress
from lexmine.scoring.encoders.conversion import CONVERTED, FILES, convert

CHECKSUM = "checksum.txt"
ATTEMPTS = 3
"""How often a download that breaks off is taken up within one run."""

_ADVICE = (
    "To use a copy that you have, give its folder: --encoder FOLDER (it needs "
    f"{', '.join(FILES)}). To run without an encoder, at a cost in quality: --encoder none."
)


def installed(encoder: str) -> Path:
    """The converted model's folder in the user's cache. A missing or damaged one is made anew."""
    from filelock import FileLock

    key = hashlib.blake2b(encoder.encode(), digest_size=4).hexdigest()
    folder = user_cache_path("lexmine") / f"{Path(encoder).name}-{key}"
    pin = PINNED.get(encoder, Pin())
    if _intact(folder, pin):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not _intact(folder, pin):
                _install(encoder, pin, folder)
    except Exception as error:  # the hub, the network, the disk and the file each have their own
        raise EncoderError(f"The encoder {encoder} cannot be had: {error}\n{_ADVICE}") from error
    return folder


def _intact(folder: Path, pin: Pin) -> bool:
    with suppress(OSError, ValueError):
        checksum = _checksum(folder)
        return checksum == pin.converted or checksum == int((folder / CHECKSUM).read_bytes())
    return False


def _checksum(folder: Path) -> int:
    """The CRC-32 of a converted model, which is quick enough to check at every load."""
    value = 0
    for name in CONVERTED:
        with (folder / name).open("rb") as file:
            for block in iter(partial(file.read, 1 << 20), b""):
                value = zlib.crc32(block, value)
    return value


def _install(encoder: str, pin: Pin, folder: Path) -> None:
    """The folder appears whole or not at all. Downloads are kept until it has."""
    if folder.exists():
        log.warning("The encoder in %s fails its checksum, and is made again.", folder)
    work = Path(f"{folder}.partial")
    work.mkdir(exist_ok=True)
    if Path(encoder).is_dir():
        files = {name: Path(encoder) / name for name in FILES}
    else:
        files = {
            name: next(_cached(encoder, name, pin), None) or _download(encoder, name, pin, work)
            for name in FILES
        }
    shutil.rmtree(converted := work / "converted", ignore_errors=True)
    convert(files, converted)
    (converted / CHECKSUM).write_text(str(_checksum(converted)), "utf-8")
    shutil.rmtree(folder, ignore_errors=True)
    converted.rename(folder)
    shutil.rmtree(work)


def _cached(encoder: str, name: str, pin: Pin) -> Iterator[Path]:
    """Sound copies in the user's Hugging Face cache, which names each file after its hash."""
    from huggingface_hub import try_to_load_from_cache

    for revision in dict.fromkeys([pin.revision, "main"]):
        found = try_to_load_from_cache(encoder, name, revision=revision)
        if isinstance(found, str):
            path = Path(found)
            if _has_hash(path, pin.hashes.get(name) or path.resolve().name):
                yield path


def _download(encoder: str, name: str, pin: Pin, folder: Path) -> Path:
    """Go on from the bytes that are there. huggingface_hub would start again in each process."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    url = hf_hub_url(encoder, name, revision=pin.revision)
    about = get_hf_file_metadata(url)
    expected, size = pin.hashes.get(name) or about.etag or "", about.size or 0
    path = folder / f"{name}.{zlib.crc32(expected.encode()):08x}"
    path.touch()
    with progress(f"Downloading the encoder's {name}. This happens once", size, "B") as advance:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                if path.stat().st_size < size or not size:
                    for count in _append(url, path):
                        advance(count)
                break
            except Exception:
                if attempt == ATTEMPTS:
                    raise
    if not _has_hash(path, expected):
        path.unlink()
        raise EncoderError(f"{name} arrived damaged. Run again to download it anew.")
    return path


def _append(url: str, path: Path) -> Iterator[int]:
    """Fetch the rest of a file, and give the size of each block."""
    from huggingface_hub import constants, get_session
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    headers = build_hf_headers() | {"Accept-Encoding": "identity"}
    if start := path.stat().st_size:
        headers["Range"] = f"bytes={start}-"
    wait = constants.HF_HUB_DOWNLOAD_TIMEOUT
    with get_session().stream("GET", url, headers=headers, timeout=wait) as response:
        response.raise_for_status()
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            yield from map(file.write, response.iter_bytes())


def _has_hash(path: Path, expected: str) -> bool:
    """The hub gives SHA-256 for large files and git's SHA-1 for small ones. Others pass."""
    if not re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", expected):
        return True
    prefix = b"blob %d\0" % path.stat().st_size
    start = hashlib.sha256 if len(expected) == 64 else partial(hashlib.sha1, prefix)
    with path.open("rb") as file:
        return hashlib.file_digest(file, start).hexdigest() == expected
