import logging
import random

import pytest
from click.testing import CliRunner

from lexmine import Project
from lexmine.commands.translate import translate
from lexmine.core.errors import InputError
from lexmine.db import translations

WORDS = {5: ["good", "great", "snazzy"], 1: ["bad", "awful", "shonky"]}
THINGS = ["kettle", "lid", "handle", "cable", "spout", "switch", "base", "filter"]
DICTIONARY = "bon\tgood\nchic\tsnazzy\nterrible\tawful\nnul\tbad, zilchy\ntable\tlid\n"


@pytest.fixture
def project(tmp_path):
    pick, rows = random.Random(1).choice, ["text,rating"]
    for number in range(300):
        rating = pick([1, 5])
        one, other = pick(WORDS[rating]), pick(WORDS[rating])
        text = (
            f"The {pick(THINGS)} is very {one} and {other}. My {pick(THINGS)} came on day {number}"
        )
        rows.append(f"{text},{rating}")
    (tmp_path / "reviews.csv").write_text("\n".join(rows))
    (tmp_path / "fr.txt").write_text("bon\t3\nchic\t2\nterrible\t3\nnul\t-2\nmoche\t-2\n")
    (tmp_path / "fr-en.tsv").write_text(DICTIONARY)
    with Project(tmp_path / "p.db", score={"encoder": "none"}, workers=1) as opened:
        opened.add(tmp_path / "reviews.csv")
        yield opened


def test_the_corpus_judges_each_translation(project, tmp_path, caplog):
    caplog.set_level(logging.INFO, "lexmine")
    arguments = [project.path, tmp_path / "fr.txt", "--dictionary", tmp_path / "fr-en.tsv"]
    result = CliRunner().invoke(translate, list(map(str, arguments)), catch_exceptions=False)
    assert result.stdout.splitlines() == [
        "Terms translated:    4 of 5 (80%)",
        "Found in the corpus: 4 of 5 (80%)",
        "Came out subjective: 4 of 4 (100%)",
        "Kept their polarity: 3 of 4 (75%)",
    ]
    sql = (
        "SELECT source_term, t.polarity > 0, l.polarity > 0 "
        "FROM translations t JOIN lexicon l USING (term) WHERE term = 'awful'"
    )
    assert project.db.execute(sql).fetchall() == [("terrible", True, False)]


def test_the_same_files_replace_their_rows_unless_they_give_nothing(project, tmp_path):
    files = tmp_path / "fr.txt", tmp_path / "fr-en.tsv"
    project.translate(*files)
    files[1].write_text("bon\tgreat\n")
    project.translate(*files)
    assert translations.terms(project.db) == ["great"]
    files[1].write_text("gut\tgood\n")
    with pytest.raises(InputError, match="none of the 5 subjective terms"):
        project.translate(*files)
    assert translations.terms(project.db) == ["great"]
