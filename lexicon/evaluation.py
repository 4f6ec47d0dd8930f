"""The three tests of a lexicon: on labelled terms, on labelled texts, and against another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack
from lexmine.core.forks import forked_map
from lexmine.core.progress import progress
from lexmine.core.records import HIGH, LOW, Document, Entry, Label
from lexmine.db import evaluation, lexicon
from lexmine.db.connection import Database
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.measures import (
    SUBJECTIVITY,
    Comparison,
    Confusion,
    Dispute,
    Trial,
    confusion,
    share,
    trial,
)

Labelled = list[tuple[str, bool]]
"""Texts, each with whether it is of the first class: positive, or subjective."""

FOLDS = 10
MOST_FITTED = 1200
"""Terms of each class in one fit of the baseline SVM, whose time grows with their square."""
BATCH = 100
"""Texts that a worker scores at a time."""
FEWEST = 5
"""Cases of each class without which nothing is measured."""
VADER_NEUTRAL = 0.05
"""VADER's authors call a text neutral whose compound score is nearer to zero than this."""


def enough(truth: Iterable[bool]) -> bool:
    answers = list(truth)
    return min(answers.count(True), answers.count(False)) >= FEWEST


def on_terms(db: Database, pack: Pack) -> list[Trial]:
    """The subjectivity of the corpus's labelled terms: all, then each part of speech."""
    guesses = evaluation.guesses(db)
    given: list[Label | Entry] = [*load_labels(pack), *lexicon.judged(db)]
    latest = {each.term: each for each in given if each.origin in ("label", "verdict")}
    labels = [x for x in latest.values() if x.term in guesses and x.decision != "ambiguous"]
    truth = [label.decision == "subjective" for label in labels]
    if not enough(truth):
        return []
    said = {
        "Marker PMI alone": _by_markers([lexicon.evidence(db, x.term) for x in labels], truth),
        "All evidence": [1.0 if guesses[x.term][1] >= 0.5 else -1.0 for x in labels],
    }
    parts = defaultdict(list)
    for at, label in enumerate(labels):
        parts[label.pos or guesses[label.term][0]].append(at)
    return [
        trial(
            name,
            SUBJECTIVITY,
            [truth[at] for at in places],
            {method: [answers[at] for at in places] for method, answers in said.items()},
        )
        for name, places in [("all", list(range(len(labels)))), *sorted(parts.items())]
        if name and enough(truth[at] for at in places)
    ]


def _by_markers(evidence: list[dict[str, float]], truth: list[bool]) -> list[float]:
    """Cross-validate an SVM on the marker PMIs, as Vernier, Monceaux & Daille 2010 did."""
    from sklearn.model_selection import StratifiedKFold, cross_val_predict
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import SVC

    markers = sorted({name for row in evidence for name in row if name.startswith("marker:")})
    if not markers:
        return [0.0] * len(truth)
    table = [[row.get(name, 0.0) for name in markers] for row in evidence]
    count = min(FOLDS, truth.count(True), truth.count(False))
    folds = [
        (_thinned(train.tolist(), truth), test)
        for train, test in StratifiedKFold(count, shuffle=True, random_state=0).split(table, truth)
    ]
    model = make_pipeline(StandardScaler(), SVC(class_weight="balanced"))
    return [1.0 if said else -1.0 for said in cross_val_predict(model, table, truth, cv=folds)]


def _thinned(places: list[int], truth: list[bool]) -> list[int]:
    """At most `MOST_FITTED` of each class, evenly spaced."""
    classes = ([at for at in places if truth[at] == side] for side in (True, False))
    return sorted(at for each in classes for at in each[:: -(-len(each) // MOST_FITTED)])


def labelled(documents: Iterable[Document]) -> Labelled:
    """The texts that are rated high or low, and each review's pros and its cons."""
    texts = []
    for document in documents:
        if (rating := document.share) is not None and not LOW < rating < HIGH:
            texts.append((document.text, rating >= HIGH))
        for items, side in ((document.pros, True), (document.cons, False)):
            texts.append(("\n".join(item.text for item in items), side))
    return [(text, side) for text, side in texts if text]


def on_texts(
    name: str,
    classes: tuple[str, str],
    texts: Labelled,
    db: Database,
    pack: Pack,
    others: Mapping[str, list[float]],
    workers: int | None,
) -> Trial:
    """What the project started from, then its lexicon, then `others`' answers, on unseen texts."""
    subjectivity = classes == SUBJECTIVITY

    def judge(by: Lexicon) -> Callable[[str], float]:
        if subjectivity:
            return lambda text: 1.0 if by.score(text).subjective else -1.0
        return lambda text: by.score(text).polarity

    if imported := {x.term: x.polarity for x in lexicon.imported(db) if x.decision == "subjective"}:
        methods = {"Before: the imported lexicon": judge(Lexicon(imported, lang=pack))}
    elif pack.vader:
        methods = {"Before: stock VADER": stock_vader(subjectivity)}
    else:
        known = {x.term: x.polarity for x in load_labels(pack) if x.decision == "subjective"}
        methods = {"Before: seeds and labels": judge(Lexicon(known, lang=pack))}
    entries = list(lexicon.entries(db))
    methods["After: this lexicon"] = judge(Lexicon(entries, lang=pack))
    if not subjectivity:
        methods["After, by meaning alone"] = judge(Lexicon(entries, lang=pack, use="polarity"))

    def answers(start: int) -> list[list[float]]:
        return [[f(text) for f in methods.values()] for text, _ in texts[start : start + BATCH]]

    rows = []
    with progress("Scoring the labelled texts", len(texts), "texts") as advance:
        for batch in forked_map(answers, range(0, len(texts), BATCH), workers):
            rows += batch
            advance(len(batch))
    said = dict(zip(methods, zip(*rows, strict=True), strict=True))
    return trial(name, classes, [side for _, side in texts], {**said, **others})


def preservation(texts: Iterable[tuple[str, str]], ours: Lexicon, theirs: Lexicon) -> Confusion:
    """How often a text and its translation are in the same class (after Lohar, Afli & Way 2017)."""
    classes = ["negative", "neutral", "positive"]

    def judge(text: str, by: Lexicon) -> str:
        polarity = by.score(text).polarity
        return classes[1 + (polarity > 0) - (polarity < 0)]

    pairs = Counter((judge(text, ours), judge(other, theirs)) for text, other in texts)
    name = f"{pairs.total():,} texts, from '{ours.pack.lang}' to '{theirs.pack.lang}'"
    return confusion(name, classes, pairs)


def stock_vader(subjectivity: bool) -> Callable[[str], float]:
    """VADER with its own list and its own rules."""
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    scores = SentimentIntensityAnalyzer().polarity_scores
    if subjectivity:
        return lambda text: 1.0 if abs(scores(text)["compound"]) >= VADER_NEUTRAL else -1.0
    return lambda text: float(scores(text)["compound"])


def compare(name: str, entries: Sequence[Entry], other: Mapping[str, float]) -> Comparison:
    """How often two lexicons give a term the same sign (after Potts 2011)."""
    ours = [entry for entry in entries if entry.polarity]
    shared = [entry for entry in ours if other.get(entry.term)]
    disputed = [entry for entry in shared if entry.polarity * other[entry.term] < 0]
    mined, mined_disputed = (sum(e.origin == "mined" for e in each) for each in (shared, disputed))
    return Comparison(
        name,
        only_ours=len(ours) - len(shared),
        shared=len(shared),
        only_theirs=sum(map(bool, other.values())) - len(shared),
        taught=len(shared) - mined,
        agreement=share(len(shared) - len(disputed), len(shared)),
        untaught_agreement=share(mined - mined_disputed, mined),
        disputes=[
            Dispute(e.term, e.count, round(e.polarity, 4), round(other[e.term], 4))
            for e in disputed
        ],
    )
