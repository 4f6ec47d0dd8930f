"""Tags from a trained spaCy pipeline, which reads each word in its context."""

from lexmine.core.errors import ConfigError
from lexmine.lexicon.matching import ParsedText

_OPEN = "NMEJjVB"
_CHOICES = {"NOUN": "NME", "PROPN": "NM", "ADJ": "jJ", "VERB": "V", "ADV": "B"}
"""The tags that agree with each part of speech. The first replaces one that does not."""


class Tagger:
    def __init__(self, pipeline: str, lang: str) -> None:
        import spacy

        try:
            self._nlp = spacy.load(pipeline, exclude=["parser", "ner", "lemmatizer"])
        except OSError as error:
            message = f"The spaCy pipeline '{pipeline}' is not installed: {error}"
            raise ConfigError(message) from error
        if self._nlp.lang not in (lang, "xx"):
            raise ConfigError(f"The pipeline '{pipeline}' is for '{self._nlp.lang}', not '{lang}'.")

    def tags(self, parsed: ParsedText) -> str:
        """The text's tags, with those of content words corrected."""
        doc = self._nlp(parsed.text[: self._nlp.max_length])
        choices = {word.idx + len(word): _CHOICES.get(word.pos_) for word in doc}
        return "".join(
            agreeing[0] if tag in _OPEN and agreeing and tag not in agreeing else tag
            for tag, agreeing in zip(parsed.tags, map(choices.get, parsed.ends), strict=True)
        )
