"""The public API: one project, with a method for each command."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from lexmine import apply, evaluate, import_export, outputs, query, status, topics
from lexmine.apply import Use
from lexmine.configs.job import Job
from lexmine.configs.pack import Pack
from lexmine.core.records import Classified, Entry, ScoreColumn
from lexmine.db import categories, exports, queues, releases, verdicts
from lexmine.db.categories import CategoryTerm, CategoryVerdict
from lexmine.db.connection import Database, explained
from lexmine.db.exports import FileEntry, Selection
from lexmine.db.queues import Query
from lexmine.db.releases import Release
from lexmine.db.runs import Run
from lexmine.db.topics import Grouping, Topic, TopicExample, TopicGroup
from lexmine.db.verdicts import Verdict, VerdictChange, VerdictDecision
from lexmine.lexicon.changes import TermChange
from lexmine.lexicon.exporting import Exported
from lexmine.lexicon.lexicon import Lexicon, Scored
from lexmine.lexicon.measures import Evaluation
from lexmine.query import Explanation
from lexmine.stages import add, crawl, forget, label, mine, run, score, search, train, translate
from lexmine.status import Status
from lexmine.workspace import PathName, Workspace

if TYPE_CHECKING:
    from lexmine.lexicon.classifier.classifier import Classifier
    from lexmine.review.site import Site


class Project:
    """One project: a SQLite file, in one language.

    A job file replaces the remembered settings, and keyword settings are laid over them, as in
    `Project("cars.db", lang="en", crawl={"max_pages": 500})`. The next stage to run remembers both.
    """

    def __init__(self, path: PathName, *, config: PathName | None = None, **changes: Any) -> None:
        self.workspace = Workspace(path, config=config, **changes)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.workspace.close()

    @property
    def path(self) -> Path:
        return self.workspace.path

    @property
    def db(self) -> Database:
        return self.workspace.db

    @property
    def job(self) -> Job:
        return self.workspace.job

    @property
    def pack(self) -> Pack:
        return self.workspace.pack

    # The stages

    def run(self, *sources: PathName, **columns: Any) -> Run:
        """Every stage: collect from these sources and the remembered ones, then mine and score.

        Keywords name columns as for `add`: those of the files given here or, if none are, of the
        remembered ones. A source that fails is listed in the run's `errors`, and the others go on.
        """
        return run.run_all(self.workspace, *sources, **columns)

    def add(self, *paths: PathName, **columns: Any) -> Run:
        """Add files, and folders of files. Keywords name columns, as the job's `[columns]` does.

        The keywords are remembered for these files, and hold until others are given.
        """
        return add.add(self.workspace, *paths, **columns)

    def crawl(self, *urls: str, max_pages: int | None = None, delay: float | None = None) -> Run:
        """Fetch what is new or due on these sites: pages, sitemaps, feeds or `commoncrawl://host`.

        Without URLs it takes the job's, and the search results that are queued. The job remembers
        the arguments. A site that fails is listed in the run's `errors`.
        """
        return crawl.crawl(self.workspace, *urls, max_pages=max_pages, delay=delay)

    def search(self, *, url: str | None = None, **settings: Any) -> Run:
        """Ask for the markers crossed with the topics, and keep the snippets that hold the marker.

        Keywords are those of the job's `[search]` table, `url` is the provider's address, and all
        are remembered. Each run goes on with the queries that are new or due.
        """
        return search.search(self.workspace, url=url, **settings)

    def mine(self) -> Run:
        """Turn new pages and documents into passages, and find and count the candidates."""
        return mine.mine(self.workspace)

    def score(self) -> Run:
        """Weigh the evidence and publish the lexicon, mining first if need be."""
        return score.score(self.workspace)

    def forget(self, *sources: PathName, keep: bool = False, missing: bool = False) -> Run:
        """Remove sites, pages, files, folders or search providers, and rebuild the lexicon.

        They leave the job too; with `keep`, only the job. If one is unknown, nothing is removed.
        With `missing`, only the rows go that these files, or all files, held once and now lack.
        """
        return forget.forget(self.workspace, *sources, keep=keep, missing=missing)

    def translate(
        self,
        lexicon: PathName,
        dictionary: PathName,
        *,
        source_wordnet: PathName | None = None,
        format: str | None = None,
    ) -> Run:
        """Make the translations of a lexicon's subjective terms candidates, then mine and score.

        With a wordnet of the lexicon's language, the dictionary is one of the project's.
        """
        return translate.translate(
            self.workspace, lexicon, dictionary, source_wordnet=source_wordnet, format=format
        )

    def train(self, path: PathName | None = None, **columns: Any) -> Run:
        """Fit the text classifier to a file's labels, or else to the project's own texts.

        Keywords name the file's columns. It replaces the earlier one, and `run` keeps it current.
        """
        return train.train(self.workspace, path, **columns)

    def remove_classifier(self) -> Run:
        return train.remove(self.workspace)

    # Queries

    def status(self, last: int = 5) -> Status:
        """The project as it stands, with its `last` runs, the latest first."""
        return status.status(self.workspace, last)

    def entries(self, *, everything: bool = False) -> list[FileEntry]:
        """The default export, or every scored term, commonest first."""
        return exports.select(self.db, Selection(everything=everything))

    def explain(self, term: str) -> Explanation:
        """A term's scores, the evidence for them, and examples."""
        return query.explain(self.workspace, term)

    def rate(self, terms: Iterable[str]) -> list[FileEntry]:
        """One entry for each term, in order, whether or not the corpus holds it."""
        return query.rate(self.workspace, terms)

    def topics(self, *names: str, rare: bool = False) -> list[Topic]:
        """What people praise and blame, the most judged first, or only the topics named.

        This and the next two count the topics if they are missing or out of date.
        """
        return topics.topics(self.workspace, *names, rare=rare)

    def topics_by(self, by: Grouping, *names: str) -> list[TopicGroup]:
        """Each topic's counts in each "product" or "month"."""
        return topics.topics_by(self.workspace, by, *names)

    def topic_examples(self, name: str, **filters: Any) -> list[TopicExample]:
        """Masked sentences. Filters: `side` (1 or -1), `words`, `product`, `month`, `limit`."""
        return topics.examples(self.workspace, name, **filters)

    def categories(self) -> dict[str, int]:
        """How many terms each category holds, and how many are placed on each scale."""
        return categories.sizes(self.db)

    def category(self, name: str, limit: int | None = None) -> list[CategoryTerm]:
        """A category's terms, surest first, then its near misses; or a scale's, from the top."""
        return categories.terms(self.db, name, limit)

    # Review. Verdicts count in exports at once, and can be given while a run goes on.

    def judge(
        self,
        term: str,
        decision: VerdictDecision,
        polarity: float | None = None,
        note: str | None = None,
        *,
        reviewer: str = "",
    ) -> None:
        """Give a verdict. Without a polarity, an opinion or fact keeps its polarity and weight.

        A named reviewer's verdict stands beside the others'. One without a name overrules them.
        """
        with explained(self.path):
            verdicts.record(self.db, VerdictChange(term, decision, polarity, note, reviewer))

    def withdraw(self, term: str, *, reviewer: str = "") -> None:
        """Remove a reviewer's verdict on a term or, without a name, every verdict on it."""
        with explained(self.path):
            note = None if reviewer else ""
            verdicts.record(self.db, VerdictChange(term, "withdrawn", None, note, reviewer))

    def verdicts(self) -> list[Verdict]:
        return verdicts.verdicts(self.db)

    def judge_category(
        self, term: str, category: str, belongs: bool | None = True, note: str | None = None
    ) -> None:
        """Put a term in a category or out of it. None withdraws the verdict."""
        with explained(self.path):
            categories.give(self.db, CategoryVerdict(term, category, belongs, note))

    def queue(self, name: str = "uncertain", **filters: Any) -> list[Entry]:
        """The first terms of a queue. Filters: `limit`, `search`, `length`, `sign`, `min_count`."""
        return queues.entries(self.db, Query(queue=name, **filters))

    def write_queue(self, path: PathName, name: str = "uncertain", **filters: Any) -> int:
        """Write a queue to a new spreadsheet, to be filled in. Says how many terms it holds."""
        from lexmine.review import sheets

        entries = self.queue(name, **filters)
        sheets.write(self.db, entries, Path(path))
        return len(entries)

    def write_category(self, path: PathName, name: str, limit: int = 100) -> int:
        """Write a category's unreviewed terms to a new spreadsheet, which `read_queue` reads."""
        from lexmine.review.categories import write_sheet

        return write_sheet(self.db, name, limit, Path(path))

    def read_queue(self, path: PathName, *, reviewer: str = "") -> int:
        """Store all the verdicts of a filled-in spreadsheet, or none. Says how many."""
        from lexmine.review import sheets
        from lexmine.review.categories import read_sheet

        with explained(self.path):
            if sheets.is_of_category(Path(path)):
                return read_sheet(self.db, Path(path))
            return sheets.read(self.db, Path(path), reviewer)

    def label(self, **settings: Any) -> Run:
        """Let a language model label the least certain terms, and score again.

        Keywords are those of the job's `[llm]` table. They are remembered, so `run` asks it too.
        """
        return label.label(self.workspace, **settings)

    def remove_labels(self, model: str | None = None) -> Run:
        """Erase one language model's labels, or every one's, ask it no more, and score again."""
        return label.remove_labels(self.workspace, model)

    def review_site(self, port: int = 0) -> "Site":
        """The review site. Open its `link` while it `run`s."""
        from lexmine.review.site import Site

        _ = self.db  # says so now if this is no project
        return Site(self.path, port)

    # Import, export and releases

    def import_lexicon(
        self, *paths: PathName, format: str | None = None, stock: str | None = None, **options: Any
    ) -> Run:
        """Take in lexicon files, after the `stock` list of an installed package if one is named.

        `options` are those of `ImportOptions`. If one file cannot be read, none is imported.
        """
        return import_export.import_lexicon(
            self.workspace, *paths, format=format, stock=stock, **options
        )

    def remove_import(self, *paths: PathName) -> Run:
        """Undo the import of some files, each given by its path or its name."""
        return import_export.remove_import(self.workspace, *paths)

    def export(
        self, path: PathName | None = None, format: str | None = None, **options: Any
    ) -> Exported:
        """Write the lexicon to a file, or to standard output.

        The options are `score`, `examples`, `force`, and the filters of `Selection`.
        """
        return import_export.export(self.workspace, path, format, **options)

    def check_output(self, path: PathName, *inputs: PathName | None) -> None:
        """Raise if writing to `path` would replace a file of the project, or one of `inputs`."""
        outputs.check_output(self.workspace, path, *inputs)

    def release(self, name: str) -> Release:
        """Freeze today's lexicon under a name."""
        return import_export.release(self.workspace, name)

    def releases(self) -> list[Release]:
        """Oldest first."""
        return releases.releases(self.db)

    def delete_release(self, name: str) -> None:
        releases.delete(self.db, name)

    def diff(self, old: str, new: str | None = None) -> list[TermChange]:
        """How a later release, or else today's lexicon, differs from a release."""
        return import_export.diff(self.workspace, old, new)

    # Using the lexicon

    def lexicon(self, use: ScoreColumn = "weight") -> Lexicon:
        """The lexicon as it stands now, ready to score texts."""
        return apply.lexicon(self.workspace, use)

    def classifier(self) -> "Classifier":
        """The classifier that `train` has fitted, ready to label texts."""
        return apply.classifier(self.path)

    @overload
    def apply(
        self, path: PathName, *, use: ScoreColumn = "weight", **columns: Any
    ) -> Iterator[Scored]: ...

    @overload
    def apply(
        self, path: PathName, *, use: Literal["classifier"], **columns: Any
    ) -> Iterator[Classified]: ...

    def apply(
        self, path: PathName, *, use: Use = "weight", **columns: Any
    ) -> Iterator[Scored | Classified]:
        """Score each record of a file, in order. Keywords name columns, as they do for `add`."""
        return apply.apply(self.workspace, path, use=use, **columns)

    def evaluate(
        self,
        *,
        texts: PathName | None = None,
        lexicon: PathName | None = None,
        hold_out: bool | None = None,
        translations: PathName | None = None,
        translated: str | None = None,
        **columns: Any,
    ) -> Evaluation:
        """Test the lexicon on labelled terms, on labelled `texts`, and beside another `lexicon`.

        Given neither file, it holds reviews out of a second fit. Keywords name the texts' columns.
        With `translations` of the texts, or their column `translated`, it measures only how often
        `lexicon`, in their language, finds the same sentiment.
        """
        return evaluate.evaluate(
            self.workspace,
            texts=texts,
            lexicon=lexicon,
            hold_out=hold_out,
            translations=translations,
            translated=translated,
            **columns,
        )
