from click.testing import CliRunner
from loopback import moved, page

from lexmine.cli import lexmine


def test_run_counts_each_page_that_it_read_once(serve, open_project, caplog):
    caplog.set_level("INFO", "lexmine")
    site = serve({"/": moved("/a", 301), "/a": page("/b", reviews=[1]), "/b": page(reviews=[2])})
    url = f"http://127.0.0.1:{site.port}/"
    result = CliRunner().invoke(
        lexmine, ["run", str(open_project().path), url, "--delay", "0", "--encoder", "none"]
    )
    assert "Pages read: 2. Reviews on them: 2." in result.stdout
