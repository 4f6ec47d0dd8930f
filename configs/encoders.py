"""The revision of the default encoder, and the hashes of its files."""

from msgspec import Struct

from lexmine.configs.job import ENCODER


class Pin(Struct, frozen=True):
    revision: str = "main"
    hashes: dict[str, str] = {}
    """By file name, as the hub gives them."""
    converted: int | None = None
    """The CRC-32 of a conversion that is known to be sound."""


PINNED = {
    ENCODER: Pin(
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        {
            "config.json": "c06d5b49495f044e6380e68a60538be17a6bd5d1",
            "sentencepiece.bpe.model": (
                "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865"
            ),
            "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        },
        3566207822,
    )
}
