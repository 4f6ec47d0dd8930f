"""Training: from a project's own texts, or from labelled ones, to a model."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack
from lexmine.core.arrays import Floats, Ints
from lexmine.core.errors import EmptyError
from lexmine.db import classifiers, passages
from lexmine.db.classifiers import Method, Training
from lexmine.db.connection import Database
from lexmine.lexicon.classifier.features import SETTINGS, Extractor, Features, Tokenised, tokenised
from lexmine.lexicon.classifier.labels import SIDES, sides
from lexmine.lexicon.classifier.learner import UNLABELLED, Learner
from lexmine.lexicon.classifier.model import TextModel
from lexmine.lexicon.classifier.projection import projected
from lexmine.lexicon.classifier.self_training import self_trained
from lexmine.miner.vocabulary import Vocabulary
from lexmine.scoring.encoders.encoder import Encoder

Trained = tuple[TextModel, Training]


def on_project(db: Database, extract: Extractor) -> Trained:
    """From its ratings, pros and cons, and if a side has few of those, from its unrated texts."""
    pack = extract.pack
    rated = _within(classifiers.sided(db), _budget(pack))
    counts = Counter(side for _, side in rated)
    rarest, unrated = min(counts[0], counts[1]), []
    if rarest < MODEL.self_training.enough:
        unlabelled = ((ids, UNLABELLED) for ids in classifiers.unrated(db))
        unrated = _within(unlabelled, _budget(pack) * MODEL.self_training.share)
    supervised = rarest >= SETTINGS.fewest and len(rated) >= len(unrated)
    if not (supervised or unrated):
        raise EmptyError(
            f"The classifier needs {SETTINGS.fewest} positive and {SETTINGS.fewest} negative "
            f"texts, and the project's ratings give {counts[1]:,} and {counts[0]:,}. Add more, or "
            "give a file of labelled texts."
        )
    vocabulary = Vocabulary(passages.vocabulary(db), pack)
    if supervised:
        return _supervised("ratings", *_examples(extract, vocabulary, rated), SIDES)
    return _self_trained("self-training", *_examples(extract, vocabulary, rated + unrated), SIDES)


def on_texts(extract: Extractor, texts: Sequence[tuple[str, str]]) -> Trained:
    """From texts in the project's language, each with its label."""
    sources, labels, names = _numbered(texts)
    tokens = tokenised(sources, extract.pack)
    labelled = _within(zip(tokens.texts, labels.tolist(), strict=True), _budget(extract.pack))
    return _supervised("file", *_examples(extract, tokens.vocabulary, labelled), names)


def through_encoder(
    db: Database, extract: Extractor, texts: Sequence[tuple[str, str]], encoder: str
) -> Trained:
    """From the project's texts, with labels that are projected from texts in another language."""
    sources, labels, names = _numbered(texts)
    if not (targets := classifiers.bodies(db, MODEL.projection.targets)):
        raise EmptyError("The project holds no texts to which the file's labels could be carried.")
    odds = projected(Encoder(db, encoder, texts=True), sources, labels, targets)
    features = extract(tokenised(targets, extract.pack))
    if sides(names) == [-1, 1]:
        hints = odds[:, 1] - odds[:, 0]
        hints = MODEL.projection.weight * (hints - hints.mean()) / (hints.std() or 1)
        return _self_trained("encoder", features, np.full(len(targets), UNLABELLED), names, hints)
    counts = _counted(labels := odds.argmax(axis=1), names)
    if counts[rarest := min(counts, key=counts.__getitem__)] < SETTINGS.fewest:
        raise EmptyError(
            f"Fewer than {SETTINGS.fewest} of the project's texts resemble those labelled "
            f"'{rarest}'. Add more texts, or take that label out of the file."
        )
    return _supervised("encoder", features, labels, names)


def _numbered(texts: Sequence[tuple[str, str]]) -> tuple[list[str], Ints, list[str]]:
    """The texts, their labels' numbers, and the labels: from negative to positive, then by name."""
    names = sorted({label for _, label in texts})
    names = [name for _, name in sorted(zip(sides(names), names, strict=True))]
    return [text for text, _ in texts], np.array([names.index(label) for _, label in texts]), names


def _budget(pack: Pack) -> int:
    return int(SETTINGS.tokens // (1 if pack.spaced else 3))


def _within(texts: Iterable[tuple[bytes, int]], tokens: float) -> list[tuple[bytes, int]]:
    """The first texts, up to so many tokens. A label that these hardly hold may go on."""
    taken, counts = [], Counter[int]()
    for ids, label in texts:
        if tokens > 0 or counts[label] < SETTINGS.calibration:
            taken.append((ids, label))
            counts[label] += 1
            tokens -= len(ids) // 4
    return taken


def _examples(
    extract: Extractor, vocabulary: Vocabulary, texts: list[tuple[bytes, int]]
) -> tuple[Features, Ints]:
    ids, labels = zip(*texts, strict=True)
    return extract(Tokenised(vocabulary, ids)), np.array(labels)


def _supervised(method: Method, features: Features, labels: Ints, names: Sequence[str]) -> Trained:
    """Two sides count equally, however rare one is. Other labels keep their shares."""
    learner = Learner(features)
    weights, said = learner.calibrated(labels, balanced=sides(names) == [-1, 1])
    held_out = {name: _counted(said[labels == at], names) for at, name in enumerate(names)}
    # The lexicon has seen all the project's ratings, and projected labels are not true ones.
    training = Training(method, _counted(labels, names), held_out if method == "file" else {})
    return _model(learner, features, names, weights), training


def _self_trained(
    method: Method, features: Features, known: Ints, names: Sequence[str], hints: Floats | float = 0
) -> Trained:
    learner = Learner(features)
    weights, labels = self_trained(learner, features, known, hints)
    return _model(learner, features, names, weights), Training(method, _counted(labels, names))


def _model(
    learner: Learner, features: Features, names: Sequence[str], weights: Floats
) -> TextModel:
    if weights.shape[1] == 1:
        weights = np.column_stack([np.zeros(len(weights)), weights])
    kept = np.flatnonzero(weights[: len(learner.ngrams)].any(axis=1))
    weights = np.vstack([weights[kept], weights[len(learner.ngrams) :]]).astype(np.float32)
    about = np.array(names), np.array(sides(names)), np.array(features.characters, int)
    return TextModel(*about, learner.ngrams[kept], weights)


def _counted(labels: Ints, names: Sequence[str]) -> dict[str, int]:
    return {name: int((labels == at).sum()) for at, name in enumerate(names)}
