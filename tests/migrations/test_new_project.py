"""Creating a project."""

import subprocess
import sys

SCRIPT = """
import pathlib, sys
from lexmine.db.connection import connect

connect(pathlib.Path("new.db"), create=True).close()
assert not {"numpy", "pandas"} & sys.modules.keys()

import numpy, sqlite_utils
table = sqlite_utils.Database(memory=True)["own"].insert({"number": numpy.int64(3)})
assert table.columns_dict == {"number": int}
"""


def test_it_loads_no_array_library_and_leaves_sqlite_utils_whole_for_the_caller(tmp_path):
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, check=True)
