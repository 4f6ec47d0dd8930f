"""Times of the small commands, the Python API and the review site, on a copy of a project.

    python benchmarks/commands.py films.db [labelled.jsonl.gz]

The project is a finished one. Texts with labels, new to it, add `evaluate` and `train FILE`.
The site is timed after three reviewers' verdicts, and large lexicons are imported last.
"""

import argparse
import csv
import random
import shutil
import time
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from threading import Thread

import httpx
from speed import LEXMINE, measure

from lexmine import Project
from lexmine.db.queues import QUEUES
from lexmine.lexicon.formats import WRITABLE
from lexmine.review.plugin import HOME, PAGES, ROUTE

CHANCE = random.Random(0)


def command(project: Project, name: str, *arguments: object) -> None:
    what = " ".join(each.name if isinstance(each, Path) else str(each) for each in arguments)
    measure(f"{name} {what}", LEXMINE, name, project.path, *arguments)


def timed(what: str, **calls) -> None:
    """Prints the time of one call, or the median and the slowest of several."""
    times = []
    for name, call in calls.items():
        began = time.perf_counter()
        call()
        times.append((1000 * (time.perf_counter() - began), name))
    times.sort()
    slowest = f", at most {times[-1][0]:.0f} ms: {times[-1][1]}" * (len(times) > 1)
    print(f"{what:32} {times[len(times) // 2][0]:7.0f} ms{slowest}", flush=True)


def table(path: Path, rows) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(rows)
    return path


def queries(project: Project, terms: list[str], folder: Path) -> None:
    measure("--help", LEXMINE, "--help")
    command(project, "status")
    command(project, "explain", terms[0])
    for name in WRITABLE:
        command(project, "export", "--force", "-f", name)
    command(project, "export", "--all")
    new = [f"oddly {term} stuff" for term in terms]
    for name, asked in {"5000-scored": terms[:5000], "5-new": new[:5], "5000-new": new}.items():
        command(project, "rate", table(folder / f"{name}.txt", zip(asked[:5000])))
    timed("Project.status", once=project.status)
    timed("Project.explain", **{t: lambda t=t: project.explain(t) for t in terms[:100]})
    timed("Project.export", once=lambda: project.export(folder / "lexicon.tsv"))


def verdicts(project: Project, terms: list[str], folder: Path) -> None:
    command(project, "queue", "--limit", 1000, "-o", folder / "queue.xlsx")
    for reviewer in "abc":
        chosen = CHANCE.sample(terms, min(3000, len(terms) // 2))
        rows = [(term, CHANCE.choice(["positive", "negative", "reject"])) for term in chosen]
        sheet = table(folder / f"{len(rows)}.tsv", [("term", "verdict"), *rows])
        command(project, "queue", "--read", sheet, "--reviewer", reviewer)


def site(project: Project, terms: list[str]) -> None:
    served = project.review_site()
    (server := Thread(target=served.run)).start()
    client = httpx.Client(
        base_url=served.address, headers={"origin": served.address}, timeout=60, trust_env=False
    )

    def get(address: str, **values: object):
        return lambda: client.get(address, params=values).raise_for_status()

    def verdict_and_card(term: str) -> None:
        verdict = {"term": term, "decision": "objective", "reviewer": "a"}
        client.post(f"{HOME}/give", json=verdict).raise_for_status()
        get(f"{HOME}/card", term=term)()

    try:
        client.get(served.link)
        timed("site: a page", **{page: get(f"/-/{page}") for page in PAGES})
        lists = {name: get(f"{HOME}/terms", queue=name, limit=25, reviewer="a") for name in QUEUES}
        timed("site: a queue", **lists)
        timed("site: a verdict and a card", **{t: lambda t=t: verdict_and_card(t) for t in terms})
        for name in ("sizes", "ranges", "summary", "categories"):
            timed(f"site: {name}", once=get(f"{HOME}/{name}"))
        if names := project.categories():
            timed("site: a category", **{n: get(f"{HOME}/category", name=n) for n in names})
        tables = project.db.execute(
            "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
        )
        timed("site: a table or view", **{name: get(f"/{ROUTE}/{name}") for (name,) in tables})
    finally:
        client.close()
        served.stop()
        server.join()


def imports(project: Project, terms: list[str], folder: Path) -> None:
    made_up = ("".join(CHANCE.choices(ascii_lowercase, k=8)) for _ in range(100_000))
    words = [*dict.fromkeys([*filter(str.isalpha, terms), *made_up])][:100_000]
    stems = dict.fromkeys(f"{word[:5]}*" if len(word) > 6 else word for word in words[:10_000])
    coded = [(stem, *CHANCE.sample(range(1, 71), 3)) for stem in stems]
    categories = [(code, f"category{code}") for code in range(1, 71)]
    command(project, "import", table(folder / "liwc.dic", ["%", *categories, "%", *coded]))
    scored = [(word, round(CHANCE.uniform(-1, 1), 3)) for word in words]
    command(project, "import", table(folder / "100000.tsv", [("term", "score"), *scored]))
    command(project, "export")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("labelled", type=Path, nargs="?")
    options = parser.parse_args()
    with TemporaryDirectory() as name, Project(shutil.copy(options.project, name)) as project:
        project.score()
        folder, terms = Path(name), [entry.term for entry in project.entries()]
        queries(project, terms, folder)
        command(project, "train")
        if options.labelled:
            command(project, "evaluate", options.labelled)
            command(project, "train", options.labelled)
        verdicts(project, terms, folder)
        site(project, terms[:100])
        imports(project, terms, folder)


if __name__ == "__main__":
    main()
