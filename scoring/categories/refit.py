"""Refit the shipped attitudes and emotions: `python -m lexmine.scoring.categories.refit`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lexmine.configs.categories import FITTED
from lexmine.configs.job import ENCODER
from lexmine.db.connection import connect
from lexmine.scoring.categories.attitudes import fitted
from lexmine.scoring.encoders.encoder import Encoder

if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(connect(Path(folder, "db"), create=True)) as db:
        FITTED.write_bytes(fitted(Encoder(db, ENCODER)).save())
