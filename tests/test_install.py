"""pyproject.toml ships all of the source. `make test-install` also installs it, as a user would."""

import ast
import csv
import os
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lexmine.demo.site import film_reviews, pages, served

ROOT = Path(__file__).parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]
FILES = {
    path: ".".join((package, *path.relative_to(ROOT / folder).parts[:-1]))
    for package, folder in SETUPTOOLS["package-dir"].items()
    for path in (ROOT / folder).rglob("[!.]*")
    if path.is_file() and "__pycache__" not in path.parts
}


def test_every_package_is_listed():
    found = {package for path, package in FILES.items() if path.suffix == ".py"}
    assert sorted(found) == SETUPTOOLS["packages"]


def test_every_data_file_is_shipped():
    patterns = ["*.py", *(each.removeprefix("**/") for each in SETUPTOOLS["package-data"]["*"])]
    assert [path for path in FILES if not any(map(path.match, patterns))] == []


def test_every_imported_library_is_a_dependency():
    project, extras = PYPROJECT["project"], PYPROJECT["project"]["optional-dependencies"]
    wanted = project["dependencies"] + extras["ja"] + extras["zh"] + extras["cluster"]
    declared = {canonicalize_name(Requirement(line).name) for line in wanted}
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else alias.name).partition(".")[0]
        for path in FILES
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    } - {"lexmine", "compression", *sys.stdlib_module_names}  # standard from Python 3.14
    providers = packages_distributions()
    undeclared = [
        name
        for name in imported
        if declared.isdisjoint(map(canonicalize_name, providers.get(name, [])))
    ]
    assert undeclared == []


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.install
@pytest.mark.parametrize("package", [wheel, git_url])
def test_a_clean_install_runs_the_main_job(package, tmp_path):
    def run(program, *arguments):
        command = [tmp_path / "env" / "bin" / program, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    venv.create(tmp_path / "env", with_pip=True)
    run("pip", "install", "--no-compile", package(tmp_path))
    reviews = film_reviews(600)
    with (tmp_path / "reviews.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *reviews[::2]])
    with served(pages(reviews[1::2])) as site:
        run("lexmine", "run", "films.db", site, "reviews.csv", "--lang", "en", "--delay", "0")

    rows = csv.DictReader(run("lexmine", "export", "films.db").splitlines(), delimiter="\t")
    mined = [float(row["polarity"]) for row in rows if row["origin"] == "mined"]
    assert min(mined) < 0 < max(mined)
    assert "high 300, low 300" in run("lexmine", "status", "films.db")
    assert "review" in run("lexmine", "--help")
