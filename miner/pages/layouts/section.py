"""What a layout cue is given, and what it finds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from lexmine.miner.headings import COLONS, LONGEST, Heading, Headings, bullet, side_of, wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import HEADINGS, Line, RenderedText, text_of

_TAB = 15
"""A link no longer than this may be the label on a tab."""
_BRIEF = 55
"""A plain line no longer than this may be the heading of a list."""


@dataclass(frozen=True, slots=True)
class ItemSection:
    """Items of one side. `lines` are those that hold them, and `label` the one that names them."""

    heading: Heading
    items: Sequence[str]
    lines: Sequence[int]
    label: int | None = None
    cut: tuple[int, int] | None = None
    """The part of the first line that is used, if not all of it."""
    shape: object = None
    """Only a section of the same shape answers this one."""


class Scope:
    """A review or a page, with the lines that are labels."""

    def __init__(self, rendered: RenderedText, words: CueWords) -> None:
        self.rendered, self.lines, self.words = rendered, rendered.lines, words
        self.labels = {
            at: heading
            for at, line in enumerate(self.lines)
            if len(line.text) <= LONGEST and (heading := self._label(at, line))
        }

    def _label(self, at: int, line: Line) -> Heading | None:
        headings, text, tag = self.words.headings, line.text, line.block.tag
        if line.linked and not line.bold and len(text) > _TAB and tag != "button":
            return None
        if heading := headings.exact(text):
            return heading
        if tag in HEADINGS and not wordy(text) and (side := side_of(text[0])):
            return Heading(side)
        if tag in HEADINGS and (heading := _after_subject(text, headings)):
            return heading
        after = self.lines[at + 1].item if at + 1 < len(self.lines) else None
        heads_list = after is not None and line.item is None
        if heads_list and (line.bold or len(text) <= _BRIEF) and (heading := headings.liking(text)):
            return heading
        if (line.bold and line.item is None) or heads_list or text.endswith(COLONS):
            return headings.loose(text)
        return None

    def section(
        self, heading: Heading, lines: Iterable[int], label: int | None = None
    ) -> ItemSection:
        """One item for each line, or for each list item that `<br>` breaks. Links are no items."""
        kept = [at for at in lines if not self.lines[at].linked and wordy(self.lines[at].text)]
        items: list[str] = []
        for _, group in groupby(kept, self._unit):
            unit = [self.lines[at] for at in group]
            texts = [line.text for line in unit]
            bulleted = any(bullet(text)[0] for text in texts[1:])
            items += texts if bulleted else _chips(unit[0]) or [" ".join(texts)]
        return ItemSection(heading, [self._bare(text, heading) for text in items], kept, label)

    def _bare(self, item: str, heading: Heading) -> str:
        """Without its bullet, or the label that a page repeats for screen readers."""
        item = item[bullet(item)[1] :]
        mark = next(self.words.headings.marks(item), None)
        repeats = mark and mark.start == 0 and mark.heading.side == heading.side
        return item[mark.end :] if mark and repeats else item

    def _unit(self, at: int) -> object:
        item = self.lines[at].item
        return item if item is not None and item.tag == "li" and not self._labelled(item) else at

    def _labelled(self, item: object) -> bool:
        return self.rendered.spans[item].start in self.labels


def _after_subject(text: str, headings: Headings) -> Heading | None:
    """The label that ends a heading such as "Acme K2: the good"."""
    subject, _, last = text.rpartition(": ")
    found = headings.exact(last) if subject and not headings.loose(subject) else None
    return found and Heading(found.side, False, found.languages)


def _chips(line: Line) -> list[str]:
    """The texts of a row of like tags, which only a style sheet keeps apart."""
    block = line.block
    if line.item is not None or len(block) < 2 or (block.text or "").strip():
        return []
    alike = all(
        chip.tag == "span" and chip.get("class") == block[0].get("class", "") for chip in block
    )
    texts = [text_of(chip) for chip in block] if alike and block.tag == "div" else []
    return texts if " ".join(texts) == line.text else []
