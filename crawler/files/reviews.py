"""From a file's records to documents."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, islice, pairwise
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.records import Document, Item
from lexmine.crawler.files import ratings
from lexmine.crawler.files.fields import PROSE, Records, cleaned, named, roles
from lexmine.crawler.files.ratings import Rating

Fields = dict[str, object]
"""One record's values, by role."""

PATIENCE = 10_000
"""Records that may pass before the wanted columns appear."""
_SAMPLE = 50


class Reviews:
    """The documents of one file. `records` reads it from the start each time that it is called."""

    def __init__(self, path: Path, columns: Columns, records: Callable[[], Records]) -> None:
        self._path, self._columns, self._records = path, columns, records
        self._names: dict[str, str] = {}
        self._scales: dict[str, tuple[float, float]] = {}
        self._thumbs = {label.casefold(): ratings.UP for label in columns.high}
        self._thumbs |= {label.casefold(): ratings.DOWN for label in columns.low}

    def __iter__(self) -> Iterator[Document]:
        records = self._fields()
        head = list(islice(records, _SAMPLE))
        shared = self._columns.title is None and _titles_name_products([each for _, each in head])
        for number, fields in chain(head, records):
            if shared:
                fields.setdefault("product", fields.pop("title", None))
            try:
                yield _document(fields, self._rating(fields) if _has_prose(fields) else None)
            except ValueError as error:
                raise InputError(f"{self._path}:{number}: {error}") from error

    def _fields(self) -> Iterator[tuple[int, Fields]]:
        seen: dict[str, None] = {}

        @cache
        def cast(names: tuple[str, ...]) -> Mapping[str, str]:
            seen.update(dict.fromkeys(names))
            found = roles(names, self._columns)
            self._names = found | self._names
            return found

        for count, (number, record) in enumerate(self._records(), 1):
            yield number, {role: record[name] for role, name in cast(tuple(record)).items()}
            if count == PATIENCE:
                self._check(seen)
        self._check(seen)

    def _check(self, seen: Mapping[str, None]) -> None:
        found = f"Its columns are: {', '.join(name[:40] for name in list(seen)[:40])}."
        missing = [name for role, name in named(self._columns).items() if role not in self._names]
        if seen and missing:
            raise InputError(f"{self._path} has no column '{missing[0]}'. {found}")
        if seen and self._names.keys().isdisjoint(PROSE):
            raise InputError(f"{self._path}: name the column of reviews with --text. {found}")

    def _rating(self, fields: Fields) -> Rating | None:
        """The rating, or failing that the label. It always has its scale."""
        for role in ("rating", "label"):
            if (rating := self._parsed(fields, role)) is None:
                continue
            if rating.best is None:
                worst, best = self._scale(fields, role)
                span = best - worst
                rating = (
                    Rating((rating.value - worst) / span, 1)
                    if worst
                    else Rating(rating.value, best)
                )
            if not rating.best or not 0 <= rating.value <= rating.best:
                raise ValueError(f"the {role} '{fields[role]}' is outside its scale.")
            return rating
        return None

    def _parsed(self, fields: Fields, role: str) -> Rating | None:
        if (value := fields.get(role)) is None:
            return None
        cell = str(value)
        try:
            thumbs = None if role == "scale" else self._thumbs.get(cell.casefold())
            return thumbs or ratings.parse(cell)
        except ValueError:
            if self._columns.high and self._columns.low:
                return None
            raise ValueError(
                f"'{cell[:40]}' in the column '{self._names[role]}' is not a {role}. Correct it, "
                f"or name labels with --high and --low, or a column with --{role} ('' for none)."
            ) from None

    def _scale(self, fields: Fields, role: str) -> tuple[float, float]:
        """The worst and best rating: as given, as the record states, or as the file implies."""
        given = self._columns.scale
        if isinstance(given, int | float) and (role == "rating" or "rating" not in self._names):
            return 0, given
        if role == "rating" and (stated := self._parsed(fields, "scale")):
            return 0, stated.value
        if role not in self._scales:
            name = self._names[role]
            best = ratings.scale_in(name)
            self._scales[role] = (0, best) if best else self._implied(role, name)
        return self._scales[role]

    def _implied(self, role: str, name: str) -> tuple[float, float]:
        found = set()
        for _, fields in self._fields():
            with suppress(ValueError):  # named, with its place, when its turn comes
                if _has_prose(fields) and (rating := self._parsed(fields, role)):
                    stated = role == "rating" and self._parsed(fields, "scale")
                    found.add(Rating(rating.value, stated.value) if stated else rating)
        if scale := ratings.implied_scale(found, name):
            return scale
        values = [rating.value for rating in found]
        raise InputError(
            f"{self._path}: the column '{name}' runs from {min(values):g} to {max(values):g}, "
            "which leaves its scale in doubt. Give the best rating with --scale, or name the "
            "labels with --high and --low."
        )


def _titles_name_products(records: list[Fields]) -> bool:
    """Whether most reviews have the title of the one before, as that of a film or a shop is."""
    titles = [title for fields in records if (title := fields.get("title"))]
    return len(titles) >= 5 and 2 * sum(a == b for a, b in pairwise(titles)) > len(titles)


def _has_prose(fields: Fields) -> bool:
    """A row without it, such as a row of totals, has no rating worth reading."""
    return any(map(fields.get, (*PROSE, "title")))


def _document(fields: Fields, rating: Rating | None) -> Document:
    if isinstance(fields.get("text"), list | dict):
        raise ValueError("the text is a list. Each review needs a record of its own.")
    title, text = _text(fields.get("title")), _text(fields.get("text"))
    if title and not text.startswith(title.rstrip(".…")):
        text = f"{title}\n{text}".strip()
    return Document(
        text,
        _items(fields.get("pros")),
        _items(fields.get("cons")),
        rating.value if rating else None,
        rating.best if rating else None,
        _text(fields.get("date")) or None,
        _text(fields.get("product")) or None,
    )


def _text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    return "" if value is None or value != value else cleaned(str(value))  # NaN is not itself


def _items(value: object) -> tuple[Item, ...]:
    if value is None:
        return ()
    return tuple(Item(line.strip(), "column") for line in _text(value).splitlines() if line.strip())
