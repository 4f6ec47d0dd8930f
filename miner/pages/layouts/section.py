"""What a layout cue is given, and what it finds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from lexmine.miner.headings import COLONS, LONGEST, Heading, bullet, side_of, wordy
from lexmine.miner.pages.sheet import HEADINGS, Line, Sheet
from lexmine.miner.pages.vocabulary import Vocabulary

_TAB = 15
"""A link no longer than this may be the label on a tab."""


@dataclass(frozen=True, slots=True)
class Section:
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

    def __init__(self, sheet: Sheet, words: Vocabulary) -> None:
        self.sheet, self.lines, self.words = sheet, sheet.lines, words
        self.labels = {
            at: heading
            for at, line in enumerate(self.lines)
            if len(line.text) <= LONGEST and (heading := self._label(at, line))
        }

    def _label(self, at: int, line: Line) -> Heading | None:
        if line.linked and not line.bold and len(line.text) > _TAB:
            return None
        if heading := self.words.headings.exact(line.text):
            return heading
        if line.block.tag in HEADINGS and not wordy(line.text) and (side := side_of(line.text[0])):
            return Heading(side)
        after = self.lines[at + 1].item if at + 1 < len(self.lines) else None
        heads_list = after is not None and line.item is None
        if heads_list and (heading := self.words.headings.liking(line.text)):
            return heading
        if (line.bold and line.item is None) or heads_list or line.text.endswith(COLONS):
            return self.words.headings.loose(line.text)
        return None

    def section(self, heading: Heading, lines: Iterable[int], label: int | None = None) -> Section:
        """One item for each line, or for each list item that `<br>` breaks. Links are no items."""
        kept = [at for at in lines if not self.lines[at].linked and wordy(self.lines[at].text)]
        items = []
        for _, group in groupby(kept, self._unit):
            texts = [self.lines[at].text for at in group]
            bulleted = any(bullet(text)[0] for text in texts[1:])
            items += texts if bulleted else [" ".join(texts)]
        return Section(heading, [text[bullet(text)[1] :] for text in items], kept, label)

    def _unit(self, at: int) -> object:
        item = self.lines[at].item
        return item if item is not None and item.tag == "li" and not self._labelled(item) else at

    def _labelled(self, item: object) -> bool:
        return self.sheet.spans[item].start in self.labels
