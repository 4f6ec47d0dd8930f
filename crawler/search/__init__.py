"""Search services: some find snippets or pages, and some count hits."""

from typing import TypeVar

import httpx

from lexmine.configs.job import Job
from lexmine.core.errors import ConfigError
from lexmine.crawler.search.brave import Brave
from lexmine.crawler.search.infinigram import InfiniGram
from lexmine.crawler.search.mediawiki import MediaWiki
from lexmine.crawler.search.searxng import SearXNG
from lexmine.crawler.search.service import Finder, HitCounter, Service

Kind = TypeVar("Kind", bound=Service)

PROVIDERS: tuple[type[Service], ...] = (
    SearXNG,
    MediaWiki,
    Brave,
    InfiniGram,
)
FINDERS = {each.name: each for each in PROVIDERS if issubclass(each, Finder)}
COUNTERS = {each.name: each for each in PROVIDERS if issubclass(each, HitCounter)}


def provider(table: dict[str, type[Kind]], name: str, client: httpx.Client, job: Job) -> Kind:
    """The provider of this name among `FINDERS` or `COUNTERS`, set up for the job."""
    # A misspelt name under [search.urls] would send queries to the public service.
    names = [each.name for each in PROVIDERS]
    for given, known in [(name, list(table)), *((other, names) for other in job.search.urls)]:
        if given not in known:
            raise ConfigError(f"The provider '{given}' is not one of: {', '.join(known)}.")
    return table[name](client, job)
