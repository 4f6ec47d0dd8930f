"""Saved pages, WARC and WET files, and Common Crawl."""

import gzip
import json
import os
import sys
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import brotli
import pytest
from loopback import Answer, held, page, review, reviews_of
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from lexmine.core.errors import LexmineError
from lexmine.core.workers import Workers
from lexmine.crawler import archives, commoncrawl

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

NAMES = [f"kettle {n}" for n in range(12)]


def record(
    name,
    *,
    zipped=True,
    status="200 OK",
    content_type="text/html",
    text=None,
    coding="gzip",
    pack=gzip.compress,
):
    writer, url = WARCWriter(out := BytesIO(), gzip=zipped), f"http://shop.test/{name}"
    if text:
        options = {"warc_content_type": "text/plain"}
    else:
        headers = [("Content-Type", content_type), ("Content-Encoding", coding)]
        options = {"http_headers": StatusAndHeaders(status, headers, protocol="HTTP/1.1")}
    body = text.encode() if text else pack(page(reviews=[name]).encode())
    kind, url = "conversion" if text else "response", url.replace(" ", "-")
    writer.write_record(writer.create_warc_record(url, kind, BytesIO(body), len(body), **options))
    return out.getvalue()


def archive(form):
    zipped = form == "members"
    data = record("gone", zipped=zipped, status="404 Not Found")
    data += record("picture", zipped=zipped, content_type="image/png")
    data += b"".join(record(name, zipped=zipped) for name in NAMES)
    return gzip.compress(data) if form == "whole" else data


def test_which_files_hold_pages():
    for name in ("a.html", "A.HTM.gz", "a.warc", "a.warc.gz", "a.warc.wet.gz"):
        assert archives.is_page_file(Path(name))
    for name in ("a.csv", "a.gz", "a.warc.wat.gz", "html"):
        assert not archives.is_page_file(Path(name))


@pytest.mark.parametrize("form", ["plain", "members", "whole"])
@pytest.mark.parametrize("size", [97, 1000, 10**6])
def test_shards_hold_each_page_once(tmp_path, monkeypatch, form, size):
    monkeypatch.setattr(archives, "SHARD", size)
    (path := tmp_path / "a.warc").write_bytes(archive(form))
    shards = archives.shards(path, path.stat().st_size)
    urls = [page.url for shard in shards for page in archives.read_shard(shard)]
    assert urls == [f"http://shop.test/kettle-{n}" for n in range(12)]


@pytest.mark.parametrize("keep", [True, False])
def test_files_are_read_once(open_project, tmp_path, monkeypatch, keep):
    monkeypatch.setattr(archives, "SHARD", 2000)
    (folder := tmp_path / "saved").mkdir()
    (folder / "a.warc.gz").write_bytes(archive("members"))
    (folder / "b.html.gz").write_bytes(gzip.compress(page(reviews=["lamp"]).encode()))
    (folder / "c.html").write_text(page(reviews=["sofa"]))
    project = open_project(keep_pages=keep)
    assert project.add(folder).counts["files"] == 3
    assert project.db.execute("SELECT count(*) FROM bodies").fetchone() == (14 * keep,)
    (folder / "c.html").write_text(page(reviews=["table"]))
    counts = project.add(folder).counts
    assert (counts["unchanged files"], counts["pages read"]) == (2, 1)
    assert held(project) == reviews_of(*NAMES, "lamp", "sofa", "table")


def test_a_cluster_reads_shards_as_the_local_pool_does(open_project, tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(archives, "SHARD", 1000)
    (path := tmp_path / "a.warc.gz").write_bytes(archive("members"))

    def stored(name, **job):
        project = open_project(name, job)
        assert not project.add(path).errors and held(project) == reviews_of(*NAMES)
        tables = ("documents", "holdings", "pages", "bodies")
        return [project.db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]

    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **loopback
    ) as dask:
        clustered = stored("cluster.db", scheduler=dask.scheduler_address, workers=2)
        assert dask.scheduler.n_tasks >= len(archives.shards(path, path.stat().st_size)) > 2
    assert clustered == stored("pool.db", workers=2)


def test_a_task_that_kills_a_clusters_workers_gives_a_message():
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0", "allowed_failures": 0}
    with (
        LocalCluster(n_workers=1, scheduler_kwargs=quiet, **loopback) as dask,
        Workers(scheduler=dask.scheduler_address) as workers,
        pytest.raises(LexmineError, match="worker process died"),
    ):
        list(workers.map(os._exit, [1]))


def test_pages_that_leave_a_rewritten_archive_stay(project, tmp_path):
    for names in (NAMES[:8], NAMES[6:]):
        (path := tmp_path / "a.warc.gz").write_bytes(b"".join(map(record, names)))
        project.add(path)
    assert held(project) == reviews_of(*NAMES)


@pytest.mark.parametrize(("coding", "pack"), [("br", brotli.compress), ("zstd", zstd.compress)])
def test_brotli_and_zstd_bodies(project, tmp_path, coding, pack):
    packs = {"packed": pack, "plain": bytes, "huge": lambda body: pack(body + b" " * 12_000_000)}
    records = [record(name, coding=coding, pack=each) for name, each in packs.items()]
    (path := tmp_path / "a.warc.gz").write_bytes(b"".join(records))
    assert project.add(path).counts["pages unreadable"] == 1
    assert held(project) == reviews_of("packed", "plain")


def test_wet_text_stays_text(project, tmp_path):
    lines = [review("<b> & kettle"), review("lamp"), review("sofa")]
    (path := tmp_path / "a.warc.wet.gz").write_bytes(record("a", text="\n".join(lines)))
    project.add(path)
    assert project.db.execute("SELECT text FROM documents").fetchall() == [("\n".join(lines),)]


@pytest.mark.parametrize("form", ["plain", "members"])
@pytest.mark.parametrize("cut", [30, 400])
def test_an_archive_cut_short_is_reported_and_its_whole_pages_kept(project, tmp_path, form, cut):
    (path := tmp_path / "a.warc").write_bytes(archive(form)[:-cut])
    for _ in range(2):
        assert "a.warc" in project.add(path).errors[0]
    assert held(project) == reviews_of(*NAMES[:-1])


def test_bad_files_are_named_and_do_not_stop_the_others(project, tmp_path):
    files = {
        "text.warc": b"no archive\n",
        "cut.html.gz": gzip.compress(b"<p>" * 999)[:-9],
        "huge.html.gz": gzip.compress(b" " * (archives.MAX_PAGE + 1), 1),
        "empty.warc": b"",
        "good.html": page(reviews=["lamp"]).encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    errors = project.add(*(tmp_path / name for name in files)).errors
    assert len(errors) == 4 and all(name in e for name, e in zip(files, errors, strict=False))
    assert held(project) == reviews_of("lamp")


@pytest.fixture
def service(serve, monkeypatch):
    """Common Crawl as its docs describe it, with an index of two pages."""
    records = [record(name) for name in NAMES[:4]]
    data, lines = b"".join(records), []
    for n, each in enumerate(records):
        place = {
            "filename": "x/a.warc.gz",
            "offset": str(data.index(each)),
            "length": str(len(each)),
        }
        about = {"url": f"http://shop.test/{n}", "mime": "text/html", "digest": f"D{n}"}
        lines.append(json.dumps(place | about | {"status": "301" if n == 3 else "200"}))

    def index(request):
        query = parse_qs(urlsplit(request.path).query)
        if query["url"] != ["shop.test/*"]:
            return Answer('{"message": "No Captures found"}', 404)
        if "showNumPages" in query:
            return '{"pages": 2, "pageSize": 5, "blocks": 7}'
        return "\n".join(lines[int(query["page"][0]) :: 2]) + "\n"

    def span(request):
        first, last = map(int, request.headers["Range"].removeprefix("bytes=").split("-"))
        return Answer(data[first : last + 1], 206)

    listing = '[{"id": "CC-NEW"}, {"id": "CC-OLD"}]'
    site = serve(
        {"/collinfo.json": listing, "/x/a.warc.gz": [Answer(status=504), span], "*": index}
    )
    for name, value in (("INDEX", site.url), ("DATA", site.url), ("DELAY", 0.001)):
        monkeypatch.setattr(commoncrawl, name, value)
    return site


def test_common_crawl_is_fetched_within_the_budget_and_once(service, project):
    assert project.crawl("commoncrawl://shop.test", max_pages=2).counts["pages fetched"] == 2
    assert project.crawl().counts["pages fetched"] == 1
    assert held(project) == reviews_of(*NAMES[:3])
    asked = service.asked
    assert not project.crawl().errors and service.asked == asked
    assert asked["/collinfo.json"] == 1 and not any("CC-OLD" in path for path in asked)


@pytest.mark.parametrize(
    ("source", "routes", "cause"),
    [
        ("none.test", {}, "no wanted page"),
        ("shop.test", {"/x/a.warc.gz": "the whole file"}, "answered 200"),
        ("shop.test", {"*": Answer(status=504)}, "answered 504"),
        ("shop.test", {"*": "<html>"}, "damaged answer"),
        ("shop.test", {"/collinfo.json": "[]"}, "no list"),
    ],
)
def test_common_crawl_failures_are_reported(service, project, source, routes, cause):
    service.routes |= routes
    assert cause in project.crawl(f"commoncrawl://{source}").errors[0]
    assert not held(project)
