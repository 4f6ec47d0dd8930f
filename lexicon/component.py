"""The spaCy component, which spaCy finds through the entry point `spacy_factories`."""

from typing import Any, cast

from msgspec import to_builtins
from spacy.language import Language
from spacy.tokens import Doc, Span

from lexmine.core.records import ScoreColumn
from lexmine.lexicon.lexicon import Lexicon


class Component:
    """Puts the matches in `doc.spans[key]`, and all that `apply` prints in `doc._.lexmine`.

    spaCy's tokens are not ours, so a span is the fewest tokens that hold its match.
    """

    def __init__(self, lexicon: Lexicon, key: str) -> None:
        self.lexicon, self.key = lexicon, key

    def __call__(self, doc: Doc) -> Doc:
        doc._.lexmine = scored = to_builtins(self.lexicon.score(doc.text))
        doc.spans[self.key] = [_span(doc, match) for match in scored["matches"]]
        return doc


def _span(doc: Doc, match: dict[str, Any]) -> Span:
    score = match["contribution"]
    label = "positive" if score > 0 else "negative" if score < 0 else "neutral"
    span = doc.char_span(match["start"], match["end"], label, alignment_mode="expand")
    span = cast(Span, span)
    span.id_ = match["term"]
    span._.lexmine = match
    return span


@Language.factory(
    "lexmine",
    default_config={"lang": None, "use": "weight", "spans_key": "lexmine"},
    assigns=["doc.spans", "doc._.lexmine", "span._.lexmine"],
)
def make(
    nlp: Language, name: str, path: str, lang: str | None, use: ScoreColumn, spans_key: str
) -> Component:
    """`path` is a project or an exported lexicon, in the pipeline's language or in `lang`."""
    return Component(Lexicon(path, lang=lang or nlp.lang, use=use), spans_key)


Doc.set_extension("lexmine", default=None, force=True)
Span.set_extension("lexmine", default=None, force=True)
