"""The XML of TextBlob and Pattern (De Smedt & Daelemans 2012): a `word` element for each sense."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from xml.parsers import expat

from lexmine.core.negation import BOOSTED, DAMPENED
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import MODIFIERS, PHRASES, Export, Format, rounded
from lexmine.lexicon.formats.language import Language
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import number, scored

TAGS = {"adjective": "JJ", "adverb": "RB", "noun": "NN", "verb": "VB"}


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    words: list[tuple[int, dict[str, str]]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag == "word":
            words.append((parser.CurrentLineNumber, attributes))
        elif tag == "sentiment":
            source.language.note(attributes.get("language", ""), attributes.get("pack", ""))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        parser.Parse(source.text.lstrip(), True)
    except expat.ExpatError as error:
        if not words:
            raise source.error(f"is not valid XML: {error}") from error
        problem = "the XML is broken or cut short, and nothing after this was read"
        source.problems.append(f"{source.path}, line {error.lineno}: {problem}")
    return source.each(words, _parse)


def _parse(word: dict[str, str]) -> Iterator[ImportedTerm]:
    listed = scored(
        word.get("form", ""), number(word.get("polarity", "0")), pos=word.get("pos", "")
    )
    if listed.polarity:
        yield listed
    elif number(word.get("intensity", "1")) == 1:  # anything else is a mere booster
        opinion = number(word.get("subjectivity", "0")) >= 0.5
        yield replace(listed, decision="ambiguous") if opinion else listed


def refuses(entry: FileEntry, export: Export) -> str | None:
    if " " in entry.term:
        return PHRASES
    return MODIFIERS if entry.term in export.pack.negators else None


def write(export: Export) -> str:
    """TextBlob takes its boosters from the lexicon, so the pack's are written with the entries."""
    pack = export.pack
    intensity = dict.fromkeys(pack.dampeners, DAMPENED)
    intensity |= dict.fromkeys(pack.boosters, BOOSTED)
    words = {term: ("", 0.0, 0.0) for term in intensity if " " not in term}
    words |= {
        e.term: (TAGS.get(e.pos, ""), export.value(e), 0.0 if e.kind == "fact" else e.subjectivity)
        for e in export.entries
    }
    lines = (
        f'<word form="{escape(term)}" pos="{"RB" if term in intensity else pos}" '
        f'polarity="{rounded(value, 4):.4f}" subjectivity="{subjectivity:.4f}" '
        f'intensity="{intensity.get(term, 1.0)}" />\n'
        for term, (pos, value, subjectivity) in words.items()
    )
    own = Language.of(pack).pack
    about = f'language="{escape(pack.lang)}"' + f' pack="{escape(own)}"' * bool(own)
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        f"<sentiment {about}>\n{''.join(lines)}</sentiment>\n"
    )


FORMAT = Format(
    read=read,
    recognises=lambda source: source.text.lstrip().startswith(("<?xml", "<!--", "<sentiment")),
    write=write,
    suffixes=(".xml",),
    refuses=refuses,
    stock=("textblob", "en/en-sentiment.xml"),
)
