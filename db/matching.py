"""Pairing the documents that a source shows with the stored ones that they are copies of."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, groupby, islice, repeat
from struct import pack
from typing import Any

from lexmine.db.connection import Database
from lexmine.db.copies import SELECT, Arrival, Known, Row, identify, known_from, load, sources_of
from lexmine.db.identity import LONG, WORDING_BITS, Identity, is_plainly_long, resembles
from lexmine.db.positions import Aligner, is_anonymous
from lexmine.db.unchanged import UnchangedRows

COMPARED = 100
"""Stored documents of one wording that an arrival is compared with. "Good" may have thousands."""


class CopyMatcher:
    """Matches one reading of a source, a batch at a time. A stored document is matched once."""

    def __init__(self, db: Database, source: int, last: int) -> None:
        """Documents past the id `last` are of this same reading."""
        self._db, self._source, self._last = db, source, last
        sql = "SELECT options NOT NULL FROM sources WHERE id = ?"
        self.is_file, self._mostly_kept = db.execute(sql, (source,)).fetchone()[0], False
        self.matched: set[int] = set()
        self._seen: set[int] = set()
        self._unchanged = UnchangedRows(db, source) if self.is_file else None
        self._found: dict[int, dict[int, Known]] = {}
        """The unmatched documents by signature, and those of teasers by their opening too."""
        self._by_marks: dict[tuple[object, ...], list[Known]] = defaultdict(list)
        self._holders: dict[int, frozenset[int]] = {}
        self._marked: dict[int, dict[int, list[int]]] = {}

    def match(self, rows: list[tuple[Row, int | None]]) -> list[Arrival]:
        """The rows with their `known` copies, without repeats and a file's unchanged rows."""
        before = len(self.matched)
        batch = list(self._arrivals(rows))
        if self._last and batch:
            self._match_all(batch, len(self.matched) - before)
        return batch

    def _arrivals(self, rows: list[tuple[Row, int | None]]) -> Iterator[Arrival]:
        copies = self._unchanged.take(rows, self.matched) if self._unchanged else repeat(None)
        for (row, key), stored in zip(rows, copies, strict=False):
            if stored and is_plainly_long(row.text):  # spares a look at its whole wording
                if not self._is_repeat(row, stored.signature):
                    self._mark(stored.id, stored.signature)
                continue
            ours = identify(row)
            if ours.long:
                is_repeat = self._is_repeat(row, ours.signature, *[ours.wording] * ours.teaser)
            else:  # two short reviews are two people's, unless an id or a name says not
                signed = bool(key or row.author)
                is_repeat = signed and self._is_repeat(row, ours.signature, key, row.product)
            if is_repeat:
                continue
            if stored:
                self._mark(stored.id, stored.signature)
            else:
                yield Arrival(row, ours, key)

    def _is_repeat(self, row: Row, *marks: object) -> bool:
        """Whether this reading has had the same review already."""
        before = len(self._seen)
        self._seen.add(hash((row.author, row.date, row.rating, marks)))
        return len(self._seen) == before

    def _match_all(self, batch: list[Arrival], unchanged: int) -> None:
        """Exact copies first, so that none is taken for a corrected one."""
        self._index(batch, self._pair_unchanged(batch, self._fetch(batch)))
        if self._found:
            runs = [list(run) for _, run in groupby(batch, lambda each: each.identity.wording)]
            holders = [self._holders_of(run[0]) for run in runs]
            kept = sum(self._source in each for each in holders)
            self._mostly_kept = 2 * kept + unchanged > len(holders)
            aligner = None
            if not self.is_file and any(map(is_anonymous, batch)):
                aligner = Aligner(self._db, self._source, batch, self._found, self._pair)
            for exact in (True, False):
                for at, run in enumerate(runs):
                    for arrival in run:
                        if arrival.known is None:
                            beside = holders[max(at - 1, 0) : at] + holders[at + 1 : at + 2]
                            self._match(arrival, beside, exact, aligner)
            if aligner:
                aligner.align()
        self._match_edits(batch, unchanged)

    def _fetch(self, batch: list[Arrival]) -> list[Any]:
        """The stored rows with these signatures, their teasers, and the full texts of teasers."""
        self._found = {key: found for key, found in self._found.items() if len(found) > COMPARED}
        ours = [each.identity for each in batch]
        signatures = {each.signature for each in ours} - self._found.keys()
        signatures |= {each.opening for each in ours if each.long}
        openings = {each.opening for each in ours if each.teaser}
        rows = self._between(signatures, 1)
        if openings:
            rows = [
                *{row[0]: row for row in rows + self._between(openings, 1 << WORDING_BITS)}.values()
            ]
        return rows

    def _between(self, starts: set[int], span: int) -> list[Any]:
        """JSON cannot carry blobs, so the bounds are cut from two long ones."""
        lows = sorted(starts)
        highs = [min(low + span, (1 << 64) - 1) for low in lows]
        return self._db.execute(
            f"{SELECT} FROM (SELECT 8 * key + 1 AS at FROM json_each(?)) CROSS JOIN documents "
            "ON digest > substr(?, at, 8) AND digest < substr(?, at, 8) WHERE +id <= ?",
            (str([0] * len(lows)), *(pack(f">{len(x)}Q", *x) for x in (lows, highs)), self._last),
        ).fetchall()

    def _pair_unchanged(self, batch: list[Arrival], rows: list[Any]) -> list[Known]:
        """Pair at once the long reviews that are stored just as they arrive. Gives the others."""
        waiting = {a.identity.signature.to_bytes(8): a for a in batch if a.identity.long}
        others = []
        for row in rows:
            arrival = waiting.get(row[1])
            if (
                arrival
                and not arrival.known
                and arrival.row == row[3:]
                and row[0] not in self.matched
            ):
                arrival.known = Known(row[0], sources_of(row[2]), arrival.row, arrival.identity)
                self.matched.add(row[0])
            else:
                others.append(known_from(row))
        return others

    def _index(self, batch: list[Arrival], found: list[Known]) -> None:
        """Of earlier batches, only the wordings that have many documents are still indexed."""
        self._holders = {key: self._holders[key] for key in self._found.keys() & self._holders}
        kept = {marks: each for marks, each in self._by_marks.items() if marks[0] in self._found}
        self._by_marks = defaultdict(list, kept)
        teasers = {each.identity.opening for each in batch if each.identity.teaser}
        # Only so many are compared. What moves from page to page is among the newest.
        found.sort(key=lambda known: known.id if self.is_file else -known.id)
        mine_first = sorted(found, key=lambda known: self._source not in known.holders)
        for known in mine_first if self.is_file else found:
            theirs = known.identity
            holders = self._holders.get(theirs.signature, known.holders)
            self._holders[theirs.signature] = holders | known.holders
            if known.id not in self.matched:
                for key in {theirs.signature, *teasers.intersection([theirs.opening])}:
                    self._found.setdefault(key, {})[known.id] = known
        for known in reversed(mine_first):
            self._by_marks[_marks(known.identity)].append(known)

    def _match(
        self, arrival: Arrival, beside: list[frozenset[int]], exact: bool, aligner: Aligner | None
    ) -> None:
        ours = arrival.identity
        if ours.signature not in self._found and ours.opening not in self._found:
            return
        for known in self._candidates(ours, exact):
            near = [not known.holders.isdisjoint(sources) for sources in beside]
            own = self._source in known.holders
            if own and self.is_file and (self._mostly_kept or 2 * len(ours.wording) >= LONG):
                near = [True]  # a file's rows may be edited or sorted, which a site's are not
            if aligner and near and is_anonymous(arrival) and known.id in aligner.links:
                continue  # in time each review of a list has been on all its pages
            near = near or [own or _marks(ours) == _marks(known.identity)]
            if ours.same(known.identity, near, own=own):
                self._pair(arrival, known)
                return

    def _candidates(self, ours: Identity, exact: bool) -> Iterator[Known]:
        """The unmatched documents of like wording, the likeliest first."""
        if exact:
            copies = self._by_marks.get(_marks(ours), [])
            while copies and copies[-1].id in self.matched:
                copies.pop()
            found: Iterator[Known] = islice(reversed(copies), COMPARED)
        else:
            found = iter(sorted(self._alike(ours), key=lambda k: ours.conflicts(k.identity)))
        return (known for known in found if known.id not in self.matched and _fits(ours, known))

    def _alike(self, ours: Identity) -> list[Known]:
        keys = {ours.signature, ours.opening}
        found = chain.from_iterable(self._found.get(key, {}).values() for key in keys)
        return list(islice((known for known in found if _fits(ours, known)), COMPARED))

    def _holders_of(self, arrival: Arrival) -> frozenset[int]:
        if arrival.known:
            return arrival.known.holders
        ours = arrival.identity
        if not ours.teaser and ours.signature in self._holders:
            return self._holders[ours.signature]
        return frozenset().union(*(known.holders for known in self._alike(ours)))

    def _match_edits(self, batch: list[Arrival], unchanged: int) -> None:
        """A new wording is an edit if it has a held review's id, or its author and most of it."""
        new = [each for each in batch if not each.known and (each.key or each.identity.author)]
        if not new:
            return
        related = {self._source}.union(*(each.known.holders for each in batch if each.known))
        marked = [self._marked_in(source) for source in sorted(related)]

        if not any(marked):
            return

        def bearing(mark: int | None) -> list[int]:
            return [number for each in marked for number in each.get(mark or 0, ())]

        # An id may be a mere row number, which tomorrow's rows will have too.
        keyed = [(each.known, numbers) for each in batch if (numbers := bearing(each.key))]
        kept = sum(known is not None and known.id in numbers for known, numbers in keyed)
        stable = 2 * kept + unchanged >= len(keyed)
        for arrival in new:
            ours, by_key = arrival.identity, bearing(arrival.key) if stable else []
            for number in islice(chain(by_key, bearing(ours.author)), COMPARED):
                if number in self.matched:
                    continue
                known = load(self._db, number)
                if by_key == [number] or _is_edit(arrival, known):
                    self._pair(arrival, known)
                    break

    def _marked_in(self, source: int) -> dict[int, list[int]]:
        """A source's documents by key and by author, if it is of the same site or folder."""
        if source not in self._marked:
            marked = self._marked[source] = defaultdict[int, list[int]](list)
            for number, *marks in self._db.execute(
                "SELECT d.id, key, author FROM sources s JOIN holdings ON source_id = s.id "
                "JOIN documents d ON d.id = document_id WHERE s.id = ? AND d.id <= ? "
                "AND origin = (SELECT origin FROM sources WHERE id = ?)",
                (source, self._last, self._source),
            ):
                for mark in filter(None, marks):
                    marked[mark].append(number)
        return self._marked[source]

    def _pair(self, arrival: Arrival, known: Known) -> None:
        arrival.known = known
        self._mark(known.id, known.identity.signature)

    def _mark(self, number: int, signature: int) -> None:
        self.matched.add(number)
        for key in (signature, signature >> WORDING_BITS << WORDING_BITS) if self._found else ():
            self._found.get(key, {}).pop(number, None)


def _marks(identity: Identity) -> tuple[object, ...]:
    return identity.signature, identity.author, identity.date, identity.product, identity.rating


def _fits(ours: Identity, known: Known) -> bool:
    theirs = known.identity
    return ours.wording == theirs.wording or ours.begins(theirs) or theirs.begins(ours)


def _is_edit(arrival: Arrival, known: Known) -> bool:
    """Many are called "Anonymous", so the name alone does not tell."""
    ours, theirs = arrival.identity, known.identity
    return (
        bool(ours.date and ours.long)
        and (ours.date, ours.product) == (theirs.date, theirs.product)
        and resembles(arrival.row.text, known.row.text)
    )
