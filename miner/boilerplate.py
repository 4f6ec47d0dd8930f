"""What sites add to a review's text: "... Full review", and machine translations."""

import re
from functools import cache

from lexmine.configs.cues import all_cues, load_cues
from lexmine.configs.pack import Pack
from lexmine.core.tokens import fold
from lexmine.miner.headings import either
from lexmine.miner.language import LanguageIdentifier

Span = tuple[int, int]

_BRACKETS = {"(": ")", "[": "]", "（": "）", "【": "】"}
_FRAGMENT = re.compile(r"[\w'’-]{0,30} ?[(\[]?$")


class _Patterns:
    """Each begins with fixed characters, which makes the search for it fast."""

    def __init__(self, folder: str) -> None:
        languages = all_cues(folder)
        more = either(word for cues in languages for word in cues.more)
        translated = either(word for cues in languages for word in cues.translated)
        original = either(word for cues in languages for word in cues.original)
        label = rf"\.{{0,9}}[)\]]?\s{{0,3}}[(\[]?(?i:{more})[ .…)\]»›>→]{{0,9}}(?:\n|\Z)"
        self.cuts = {dots: re.compile(re.escape(dots) + label) for dots in ("...", "…")}
        self.halves = {
            left: re.compile(rf"\{left}(?i:({translated})|{original})\{right}:?")
            for left, right in _BRACKETS.items()
        }


_patterns = cache(_Patterns)


def without_boilerplate(text: str, pack: Pack) -> list[Span]:
    """The stretches that the reviewer wrote, in the pack's language."""
    patterns = _patterns(pack.folder)
    labels = [
        m for left, half in patterns.halves.items() if left in text for m in half.finditer(text)
    ]
    spans = _halves(text, labels, pack) if labels else [(0, len(text))]
    cuts = [m for dots, cut in patterns.cuts.items() if dots[0] in text for m in cut.finditer(text)]
    return _without(text, spans, cuts) if cuts else spans


def _halves(text: str, labels: list[re.Match[str]], pack: Pack) -> list[Span]:
    """The translation or its original, whichever is in the pack's language."""
    translation = next((label for label in labels if label[1]), None)
    if translation is None:
        return [(0, len(text))]
    labels.sort(key=re.Match.start)
    starts = [0, *(label.end() for label in labels)]
    ends = [*(label.start() for label in labels), len(text)]
    language = LanguageIdentifier(pack.lang, pack)
    halves = [
        (start, end, bool(label and label[1]))
        for start, end, label in zip(starts, ends, [None, *labels], strict=True)
        if text[start:end].strip() and language.of(text[start:end]) == pack.lang
    ]
    apart = len(labels) > 1 or text[: translation.start()].rstrip(" ").endswith("\n")
    if apart and len({translated for _, _, translated in halves}) == 2:
        # too short to tell apart, but a translation is in the language of its label
        ours = fold(translation[1]) in load_cues(pack.folder).translated
        halves = [half for half in halves if half[2] == ours]
    return [(start, end) for start, end, _ in halves]


def _without(text: str, spans: list[Span], cuts: list[re.Match[str]]) -> list[Span]:
    """The spans less each cut and the word before it, which may be half a word."""
    kept = []
    waiting = sorted(cuts, key=re.Match.start, reverse=True)
    for start, end in spans:
        while waiting and waiting[-1].start() < end:
            cut = waiting.pop()
            if cut.start() >= start:
                fragment = _FRAGMENT.search(text, max(start, cut.start() - 32), cut.start())
                kept.append((start, fragment.start() if fragment else cut.start()))
                start = min(cut.end(), end)
        kept.append((start, end))
    return kept
