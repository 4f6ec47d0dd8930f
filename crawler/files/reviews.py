"""From a file's records to documents."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, groupby, islice
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from lexmine.configs.columns import ROLES, Columns, usual
from lexmine.core.errors import InputError
from lexmine.core.progress import log
from lexmine.core.records import Document, Item
from lexmine.crawler.files.cleaning import as_text
from lexmine.crawler.files.fields import (
    PROSE,
    Note,
    Record,
    Records,
    distinct,
    folded,
    folded_all,
    named,
    roles,
)
from lexmine.crawler.files.guesses import refined
from lexmine.crawler.files.rating_reader import UNRATED, Rated, RatingReader
from lexmine.crawler.files.scales import Earlier, RatingScale

SAMPLE = 200
"""Records of each sheet by which its columns are judged."""
MAX_PREAMBLE = 10_000
"""Records that may pass before the wanted columns appear."""
SHOWN = 10
"""Bad rows that a message names."""

_RATINGS = slice(ROLES.index("rating"), ROLES.index("worst") + 1)
_EMPTY = Document()


class Fields(NamedTuple):
    """A record's cells by role, in the order of `ROLES`. A role with no column is None."""

    text: Any
    title: Any
    rating: Any
    label: Any
    scale: Any
    worst: Any
    pros: Any
    cons: Any
    date: Any
    product: Any
    author: Any
    id: Any


class Layout(NamedTuple):
    """Under one header: the columns of ratings and of labels, and what takes a record's fields."""

    rated_by: tuple[str, str]
    fields: Callable[[Record], Fields]


ReviewRow = tuple[Record, Fields, Document]
"""A record as the file has it, its cells by role, and the review that they make."""


class Reviews:
    """The reviews of one file. `records` reads it from the start each time that it is called.

    A few bad rows are passed over and named by `report`. With many, the reading ends in InputError.
    With `raw_labels`, labels and ratings are found but not interpreted: `fields` has them.
    """

    def __init__(
        self,
        path: Path,
        columns: Columns,
        records: Callable[[Note], Records],
        earlier: Earlier | None = None,
        *,
        raw_labels: bool = False,
    ) -> None:
        self._path, self._columns = path, columns
        self._raw_labels = raw_labels
        self._notes: dict[str, None] = {}
        self._records = partial(records, self._notes.setdefault)
        self._ratings = RatingReader(path, columns, earlier, self._cells, self._notes.setdefault)
        self._problems: list[str] = []
        self.bad_rows = 0

    @property
    def guessed(self) -> bool:
        return self._ratings.guessed

    def __iter__(self) -> Iterator[Document]:
        return (each for _, _, each in self.rows() if each.text or each.pros or each.cons)

    def rows(self) -> Iterator[ReviewRow]:
        """Every record, in order. The document of an empty or a bad one is empty."""
        filled = 0
        for record, layout, fields in self._cast():
            document = _EMPTY
            if record.problem:
                filled += 1
                self._complain(record, record.problem)
            elif _has_prose(fields):
                filled += 1
                try:
                    document = _document(fields, *self._rating(record, layout, fields))
                except ValueError as error:
                    self._complain(record, str(error))
            yield record, fields, document
        if self.bad_rows > min(max(3, filled // 50), filled // 4):
            raise InputError(
                f"{self._path}: too many rows are bad ({self.bad_rows:,} of {filled:,}), so it was "
                f"not read.{self._listed()}\nCorrect them, or name labels with --high and --low, "
                "the scale with --scale, or other columns with --rating and --label ('' for none)."
            )

    def report(self) -> None:
        """Once all is read: name the bad rows, and what else the user may want to know."""
        for note in self._notes:
            log.info("%s: %s", self._path, note)
        if self.bad_rows:
            log.warning("%s: bad rows: %s.%s", self._path, f"{self.bad_rows:,}", self._listed())

    def _complain(self, record: Record, problem: str) -> None:
        self.bad_rows += 1
        if len(self._problems) < SHOWN:
            sheet = f" of '{record.sheet}'" * bool(record.sheet)
            self._problems.append(f"\n  Row {record.number}{sheet}: {problem}.")

    def _listed(self) -> str:
        more = self.bad_rows - len(self._problems)
        return "".join(self._problems) + f"\n  And {more:,} more." * bool(more)

    def _cast(self) -> Iterator[tuple[Record, Layout, Fields]]:
        """Each record with its cells by role. It fails if the wanted columns do not appear."""
        headers: dict[tuple[str, ...], None] = {}
        count = 0
        for _, records in groupby(self._records(), attrgetter("sheet")):
            head = list(islice(records, SAMPLE))
            columns = refined(self._columns, head, self._notes.setdefault)
            label = _label_of_all(columns, head)
            layouts = cache(partial(self._layout, columns, label))
            for record in chain(head, records):
                layout = layouts(record.header)
                if count < MAX_PREAMBLE:
                    headers[record.header + label] = None
                    if (count := count + 1) == MAX_PREAMBLE:
                        self._check(headers)
                yield record, layout, layout.fields(record)
        self._check(headers)

    def _check(self, headers: dict[tuple[str, ...], None]) -> None:
        seen = list(dict.fromkeys(name for each in headers for name in distinct(each)))
        found = f"Its columns are: {', '.join(name[:40] for name in seen[:40] if name)}."
        for role, names in named(self._columns).items():
            for name in names:
                only: dict[str, Any] = {role: name}
                if seen and not any(role in roles(each, Columns(**only)) for each in headers):
                    raise InputError(f"{self._path} has no column '{name}'. {found}")
        if seen and all(roles(each, self._columns).keys().isdisjoint(PROSE) for each in headers):
            raise InputError(f"{self._path}: name the column of reviews with --text. {found}")

    def _layout(self, columns: Columns, label: tuple[str, ...], header: tuple[str, ...]) -> Layout:
        found, names = roles(header + label, columns), distinct(header + label)
        for role in (*PROSE, "rating", "label"):
            if len(places := found.get(role, [])) > len(named(columns).get(role, [role])):
                twins = " or ".join(f"--{role} '{names[place]}'" for place in places)
                raise InputError(
                    f"{self._path} has several columns named '{header[places[0]]}'. "
                    f"Choose: {twins}{', or give both' * (role == 'text')}."
                )
        pick = itemgetter(*(found.get(role, [-1])[0] for role in ROLES))
        texts, extra = found.get("text", []), (*label, None)

        def fields(record: Record) -> Fields:
            taken = Fields._make(pick((*record.cells, *extra)))
            if len(texts) < 2:
                return taken
            parts = [as_text(record.cells[place]) for place in texts]
            return taken._replace(text="\n".join(filter(None, parts)))

        rating, thumbs = (names[found[r][0]] if r in found else "" for r in ("rating", "label"))
        return Layout((rating, thumbs), fields)

    def _rating(self, record: Record, layout: Layout, fields: Fields) -> Rated:
        """The rating, or failing that the label. One that is outside its scale is left out."""
        if self._raw_labels:
            return UNRATED
        cells = layout.rated_by, *fields[_RATINGS]
        try:
            rating, scale, stray = self._ratings.read(*cells)
        except TypeError:  # a list or an object
            rating, scale, stray = self._ratings.read(cells[0], *(c and str(c) for c in cells[1:]))
        if stray:
            self._complain(record, stray)
        return rating, scale

    def _cells(self, name: str) -> Iterator[tuple[str, str]]:
        for _, (names, _), fields in self._cast():
            if name in names and _has_prose(fields):
                yield (
                    str(fields.rating if name == names[0] else fields.label),
                    str(fields.scale or ""),
                )


def _label_of_all(columns: Columns, head: list[Record]) -> tuple[str, ...]:
    """The label in `--label negative`, unless a column has that name."""
    label, words = columns.label or "", usual()
    known = folded_all((*words.polarities, *columns.high, *columns.low))
    is_column = any("label" in roles(header, columns) for header in {each.header for each in head})
    return (label,) if folded(label) in known and not is_column else ()


def _has_prose(fields: Fields) -> bool:
    """A row without it, such as a row of totals, has no rating worth reading."""
    return bool(fields.text or fields.pros or fields.cons or fields.title)


def _document(fields: Fields, rating: float | None, scale: RatingScale) -> Document:
    if isinstance(fields.text, list | dict):
        raise ValueError("the text is a list. Each review needs a record of its own")
    text = as_text(fields.text)
    if (
        fields.title
        and (title := as_text(fields.title))
        and not text.startswith(title.rstrip(".…"))
    ):
        text = f"{title}\n{text}".strip()
    return Document(
        text,
        () if fields.pros is None else _items(fields.pros),
        () if fields.cons is None else _items(fields.cons),
        rating,
        None if rating is None else scale.best,
        None if fields.date is None else as_text(fields.date) or None,
        None if fields.product is None else as_text(fields.product) or None,
        "review",
        scale.worst,
        str(fields.author).strip() if fields.author else None,
        None if fields.id is None else str(fields.id) or None,
    )


def _items(value: object) -> tuple[Item, ...]:
    return tuple(
        Item(line.strip(), "column") for line in as_text(value).splitlines() if line.strip()
    )
