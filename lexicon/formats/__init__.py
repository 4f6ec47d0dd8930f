"""The formats in which lexicons are read and written."""

from lexmine.lexicon.formats import tsv, vader

FORMATS = {"tsv": tsv.FORMAT, "vader": vader.FORMAT}
