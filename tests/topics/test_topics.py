"""`lexmine topics`, its views, and the pairs that a project learns."""

import csv
import io
import pickle

import numpy as np
import pytest
import shops
from click.testing import CliRunner

from lexmine import Lexicon
from lexmine.cli import lexmine as cli
from lexmine.lexicon.topics.months import months
from lexmine.lexicon.topics.statistics import at_most, differences, interval


def topics(*args):
    result = CliRunner().invoke(cli, ["topics", *map(str, args)])
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout), delimiter="\t"))


def test_counts_are_those_of_the_reviews_and_variants_are_grouped(shop):
    rows = {row["topic"]: row for row in topics(shop.path)}
    said = [row["said"] for row in shops.reviews()]
    soup = rows["soup"]
    assert int(soup["positive"]) == said.count(("soup", True))
    assert int(soup["negative"]) == said.count(("soup", False))
    assert set(soup["blame"].split("|")) == {"awful", "terrible"}
    assert "soup was" in soup["blame_example"] and "7946" not in str(rows)
    assert set(topics(shop.path, "Seats")[0]["forms"].split("|")) == {"seat", "seats"}
    assert [row[0] for row in shop.db.execute("SELECT topic FROM topics")] == list(rows)


def test_only_real_differences_are_reported(shop):
    by_month = topics(shop.path, "soup", "staff", "coffee", "--by", "month")
    assert [row["month"] for row in by_month[:4]] == ["2026-01", "2026-02", "2026-03", "2026-04"]
    assert {(r["topic"], r["month"]) for r in by_month if r["judged"] == "worse"} == {
        ("soup", "2026-03")
    }
    by_product = {row["product"]: row for row in topics(shop.path, "soup", "--by", "product")}
    assert by_product["Amber"]["judged"] == "worse" and "'=Birch" in by_product
    assert (
        sum(int(row["mentions"]) for row in by_product.values()) == shop.topics("soup")[0].mentions
    )


def test_examples_are_masked_and_filtered(shop):
    found = shop.topic_examples("soup", side=-1, product="Amber", month="2026-02", limit=500)
    assert found and {(e.side, e.product, e.month) for e in found} == {(-1, "Amber", "2026-02")}
    assert all(e.match.startswith("soup was") and "7946" not in e.after for e in found)
    assert len(topics(shop.path, "soup", "--examples", 3)) == 6


def test_a_word_takes_its_side_from_its_topic(shop):
    for lexicon in (shop.lexicon(), pickle.loads(pickle.dumps(shop.lexicon()))):
        found = lexicon.score("A long menu. The queues are long. The queue wasn't long.").opinions
        assert [(each.target, each.polarity > 0) for each in found] == [
            ("menu", True),
            ("queues", False),
            ("queue", True),
        ]


def test_an_export_gives_the_same_scores_and_finds_targets(shop, tmp_path):
    shop.export(path := tmp_path / "lexicon.tsv")
    text = "The queue was long, but the coffee is excellent."
    ours, exported = shop.lexicon().score(text), Lexicon(path).score(text)
    assert (ours.polarity, ours.matches) == (exported.polarity, exported.matches)
    assert exported.opinions[-1].target == "coffee"


@pytest.mark.parametrize(
    ("args", "message"), [(["--by", "product"], "No review has a product"), (["zzz"], "no topic")]
)
def test_what_cannot_be_listed_is_explained(built, args, message):
    result = CliRunner().invoke(cli, ["topics", str(built.path), *args])
    assert result.exit_code == 1 and message in result.output


@pytest.mark.parametrize(
    ("dates", "lang", "expected"),
    [
        (["2026-03-04T10:00Z", "2026/3/4", "2026年3月4日", "20260304", "2026-03"], "en", "2026-03"),
        (["1772618400", "1772618400000", "03/2026"], "en", "2026-03"),
        (["3/4/2026", "3/24/26 10:30"], "en", "2026-03"),
        (["4/3/2026", "24/03/2026"], "en", "2026-03"),
        (["04.03.2026"], "de", "2026-03"),
        (["March 4, 2026", "Wed Mar 04 10:00:00 2026", "4 mars 2026"], "fr", "2026-03"),
        (["3/4/2026", "2 weeks ago", "2026", "2026-13-01", "soon"], "en", None),
    ],
)
def test_months(dates, lang, expected):
    assert months(dates, lang) == dict.fromkeys(dates, expected)


def test_intervals_cover_and_chance_is_not_reported():
    rng = np.random.default_rng(0)
    trials = rng.integers(1, 200, (300, 12))
    hits = rng.binomial(trials, truth := rng.uniform(0.05, 0.95, (300, 1)))
    _, low, high = interval(hits, trials)
    assert 0.93 < np.mean((low <= truth) & (truth <= high)) < 0.97
    totals = (each.sum(axis=1).repeat(12) for each in (hits, trials))
    assert not differences(hits.ravel(), trials.ravel(), *totals).any()


@pytest.mark.parametrize("most", [10, 300, 200_000])
def test_the_exact_test_agrees_with_scipy(most):
    from scipy.stats import hypergeom

    rng = np.random.default_rng(most)
    size = rng.integers(2, most, 200)
    marked, drawn = rng.integers(1, size), rng.integers(1, size)
    hits = rng.hypergeometric(marked, size - marked, drawn)
    below = [each[hits * size < marked * drawn] for each in (hits, size, marked, drawn)]
    assert len(below[0]) > 50 and at_most(*below) == pytest.approx(hypergeom.cdf(*below), rel=1e-6)
