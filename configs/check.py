"""Checking a pack for what loads without complaint and then misleads the miner."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from msgspec.structs import asdict

from lexmine.configs.cues import Side, load_cues
from lexmine.configs.labels import load_labels
from lexmine.configs.pack import PACKS, Pack, WordClass, languages, load_pack
from lexmine.configs.toml import read_toml
from lexmine.core.errors import ConfigError
from lexmine.core.records import Label
from lexmine.core.segmenters import SegmenterError
from lexmine.core.tokens import fold

NEEDED = {"markers": 8, "positive_seeds": 5, "negative_seeds": 5}
"""The lists that cannot be empty, and the size below which each is thin evidence."""
SHOWN = 8

_OPPOSED = [
    ("positive_seeds", "negative_seeds"),
    ("conjunctions", "adversatives"),
    ("boosters", "dampeners"),
    ("negators", "false_negators"),
    ("negators", "markers"),
]

Finding = tuple[str, Iterable[str] | bool]
"""What is wrong, and the entries of which it is true, or whether it is."""


@dataclass(frozen=True, slots=True)
class Report:
    """A fault gives wrong results. Advice names what would give better ones."""

    faults: list[str]
    advice: list[str]


def check(name: str, lang: str | None = None) -> Report:
    """Check a pack's folder, or the pack that comes with lexmine for a language code."""
    folder = Path(name)
    if name in languages() and not (folder / "pack.toml").exists():
        folder, lang = PACKS / name, name
    elif not (folder / "pack.toml").exists():
        raise ConfigError(
            f"'{name}' is neither a folder with a pack.toml nor one of: {', '.join(languages())}."
        )
    values = read_toml(folder / "pack.toml")
    if not (lang := lang or values.get("lang")):
        raise ConfigError(f"{folder} does not say its language. Give --lang.")
    if empty := [f"`{needed}` is empty." for needed in NEEDED if not values.get(needed)]:
        return Report(empty, [])
    try:
        pack = load_pack(str(lang), str(folder))
        pack.tokeniser.forms(pack.markers[0])
    except SegmenterError as error:
        return Report([str(error)], [])
    labels = load_labels(pack)
    faults = [*_lists(pack), *_tokens(pack), *_chunks(pack), *_labels(labels), *_cues(pack)]
    return Report(_worded(faults), _worded(_advice(pack, labels)))


def _worded(findings: Iterable[Finding]) -> list[str]:
    lines = []
    for problem, where in findings:
        if where is True:
            lines.append(f"{problem}.")
        elif where and (entries := sorted(set(where))):
            rest = f" and {len(entries) - SHOWN:,} more" if len(entries) > SHOWN else ""
            lines.append(f"{problem}: {', '.join(map(repr, entries[:SHOWN]))}{rest}.")
    return lines


def _named_lists(pack: Pack) -> dict[str, tuple[str, ...]]:
    lists = {name: words for name, words in asdict(pack).items() if isinstance(words, tuple)}
    return lists | {f"function_words.{name}": words for name, words in pack.function_words.items()}


def _repeated(words: Iterable[str]) -> list[str]:
    return [word for word, times in Counter(words).items() if times > 1]


def _lists(pack: Pack) -> Iterator[Finding]:
    lists = _named_lists(pack)
    for name, words in lists.items():
        yield f"`{name}` has an empty entry", "" in words
        yield (
            f"`{name}` needs lower case, plain apostrophes and single spaces in",
            [word for word in words if word != fold(word)],
        )
        yield f"`{name}` needs each word in its own quotes in", [w for w in words if "," in w]
    for one, other in _OPPOSED:
        yield f"In both `{one}` and `{other}`", set(lists[one]) & set(lists[other])
    closed = pack.negators + pack.trailing_negators + sum(pack.function_words.values(), ())
    yield (
        "Seeds that are also negators or function words",
        set(pack.positive_seeds + pack.negative_seeds) & set(closed),
    )


def _tokens(pack: Pack) -> Iterator[Finding]:
    if not pack.spaced:  # a word alone is not split as it is in a sentence, so only this is tried
        yield "These markers hold no word", [m for m in pack.markers if not pack.tokeniser.forms(m)]
        return
    for name, words in pack.function_words.items():
        yield (
            f"`function_words.{name}` can never match these, which are not one token",
            [w for w in words if w not in pack.elisions and len(pack.tokeniser.forms(w)) > 1],
        )
        yield (
            f"`function_words.{name}` needs the dictionary form of",
            [w for w in words if pack.tokeniser.lemmatises and pack.tokeniser.forms(w) != (w,)],
        )


def _chunks(pack: Pack) -> Iterator[Finding]:
    shapes = [shape for shapes in pack.chunks.values() for shape in shapes]
    classes = {step.removesuffix("?") for shape in shapes for step in shape.split()}
    classes -= {"word", "negator"}
    known = set(get_args(WordClass))
    yield "`chunks` names unknown word classes", classes - known
    listed = {name for name, words in pack.function_words.items() if words}
    yield "`chunks` names classes that `function_words` lacks", (classes & known) - listed
    yield "`chunks` has shapes with no `word`", [s for s in shapes if "word" not in s.split()]


def _labels(labels: list[Label]) -> Iterator[Finding]:
    answers = {(label.term, label.decision, _sign(label.polarity)) for label in labels}
    yield "labels.tsv and the seeds give two answers for", _repeated(term for term, *_ in answers)
    yield (
        "labels.tsv gives a polarity to terms that are not subjective",
        [label.term for label in labels if label.polarity and label.decision != "subjective"],
    )


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


def _cues(pack: Pack) -> Iterator[Finding]:
    def headings(side: Side) -> set[str]:
        return set(map(fold, side.sure + side.paired + side.open))

    cues = load_cues(pack.folder)
    yield "cues.toml has these under both pros and cons", headings(cues.pros) & headings(cues.cons)


def _advice(pack: Pack, labels: list[Label]) -> Iterator[Finding]:
    lists = _named_lists(pack)
    for name, least in NEEDED.items():
        yield f"`{name}` would do better with {least} entries or more", len(lists[name]) < least
    for name, words in lists.items():
        yield f"`{name}` repeats", _repeated(words)
    yield (
        "With no `negators`, negated opinions count for the wrong side",
        not pack.negators + pack.trailing_negators,
    )
    yield (
        "With no `conjunctions`, polarity does not spread between joined words",
        not pack.conjunctions,
    )
    yield (
        "With no `function_words`, spaCy's stop words stand in, if it has any",
        not pack.function_words,
    )
    given = [label for label in labels if label.origin == "label"]
    yield "labels.tsv repeats", _repeated(label.term for label in given)
    yield (
        "labels.tsv needs objective terms too",
        bool(given) and all(label.decision != "objective" for label in given),
    )
    cues = load_cues(pack.folder)
    yield (
        "With no headings in cues.toml, pros and cons in this language are not found on pages",
        not all(side.sure + side.paired + side.open for side in (cues.pros, cues.cons)),
    )
