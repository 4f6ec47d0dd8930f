"""Running the real command in a process of its own."""

import subprocess
import sys


def command(*arguments, before="", **options):
    """Run `lexmine`, after some lines of Python that set the scene."""
    script = f"{before}\nfrom lexmine.cli import main\nmain()"
    arguments = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=300, **options)
