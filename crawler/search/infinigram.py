"""infini-gram, which counts exact phrases in frozen, mostly English web corpora."""

from typing import ClassVar

from msgspec import Struct

from lexmine.core.errors import SourceError
from lexmine.crawler.search.service import HitCounter, Hits


class _InfiniGramAnswer(Struct):
    count: Hits | None = None
    approx: bool = False
    error: object = None


class InfiniGram(HitCounter):
    name = "infini-gram"
    url = "https://api.infini-gram.io/"
    delay = 0.2
    advice: ClassVar = {400: "Check `search.index` in the job."}

    @property
    def corpus(self) -> str:
        return f"{self.url} {self._job.search.index}"

    def count(self, phrase: str) -> int | None:
        request = {"index": self._job.search.index, "query_type": "count", "query": phrase}
        answer = self._ask(_InfiniGramAnswer, "POST", json=request)
        if answer.error is not None or answer.count is None:
            raise SourceError(f"{self.name} at {self.url} reports: {answer.error or 'no count'}")
        return None if answer.approx else answer.count
