"""Progress of long work: a bar on a terminal, plain log lines elsewhere."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger("lexmine")

LOG_EVERY = 15.0
"""Seconds between two log lines about the same work."""


@contextmanager
def progress(
    what: str, total: int | None = None, unit: str = ""
) -> Iterator[Callable[[int], object]]:
    """Give a function to call with each amount done. Silent unless the log shows INFO."""
    if log.isEnabledFor(logging.INFO) and sys.stderr.isatty():
        from tqdm import tqdm

        shape = {"unit": f" {unit}", "unit_scale": True} if unit else {"bar_format": "{desc}"}
        with tqdm(desc=what, total=total, leave=False, **shape) as bar:
            yield bar.update
        return

    done, last = 0, time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, last
        done += amount
        if time.monotonic() - last >= LOG_EVERY:
            last = time.monotonic()
            log.info("%s: %s%s %s", what, f"{done:,}", f" of {total:,}" if total else "", unit)

    log.info("%s", what)
    yield advance
