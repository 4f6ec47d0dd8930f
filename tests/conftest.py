import shutil

import corpora
import pytest
import shops
from hypothesis import settings

from lexmine import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    with Project(folder / "built.db", lang="en", score=corpora.NO_ENCODER) as project:
        project.run(corpora.write(folder / "reviews.jsonl", corpora.reviews(600)))
    return project.path


@pytest.fixture
def built(built_once, tmp_path):
    """A small scored project of the test's own, built without the encoder."""
    with Project(shutil.copy(built_once, tmp_path / "built.db")) as project:
        yield project


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    with Project(folder / "shop.db", lang="en", score=corpora.NO_ENCODER) as project:
        project.run(shops.write(folder / "reviews.jsonl"))
    with Project(project.path) as project:
        yield project
