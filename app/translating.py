"""Translating another language's lexicon, and checking it against the corpus."""

from pathlib import Path

from lexmine.building import Building
from lexmine.core.errors import InputError
from lexmine.db import translations
from lexmine.db.runs import Run
from lexmine.workspace import PathName


class Translating(Building):
    """Translating another language's lexicon, and checking it against the corpus."""

    def translate(
        self,
        lexicon: PathName,
        dictionary: PathName,
        *,
        source_wordnet: PathName | None = None,
        format: str | None = None,
    ) -> Run:
        """Make the translations of a lexicon's subjective terms candidates, then mine and score.

        With a wordnet of the lexicon's language, the dictionary is one of the project's.
        """
        from lexmine.lexicon import dictionaries, formats

        files = str(Path(lexicon).resolve()), str(Path(dictionary).resolve())
        with self._running("translate") as run:
            entries = formats.read(lexicon, format)
            polarity = {e.term: e.polarity for e in entries if e.decision == "subjective"}
            pairs = dictionaries.translations(
                polarity, Path(dictionary), Path(source_wordnet) if source_wordnet else None
            )
            if not pairs:
                raise InputError(
                    f"{dictionary} translates none of the {len(polarity):,} subjective terms of "
                    f"{lexicon}. Is it a dictionary of that language?"
                )
            rows = ((term, source, polarity[source]) for source, term in pairs)
            translations.replace(self.db, *files, rows)
            self.mine()
            self.score()
            run.counts.update({"source terms": len(polarity), "translated terms": len(dict(pairs))})
            run.counts.update(translations.survival(self.db, *files))
        return run
