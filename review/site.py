"""The review site: Datasette with our plugin, behind the gate, on loopback."""

import socket
import sqlite3
from pathlib import Path

import uvicorn
from datasette.app import Datasette
from datasette.database import Database
from datasette.plugins import pm

from lexmine.core.errors import ConfigError
from lexmine.review import plugin
from lexmine.review.gate import Gate

HERE = Path(__file__).resolve().parent  # Datasette serves no file through a link
HOST = "127.0.0.1"
FIRST = ("lexicon", "verdicts", "examples", "evidence", "documents", "runs")
"""The tables and views that Datasette's pages point to."""


class ReadOnly(Database):  # type: ignore[misc]
    """Datasette's own would take a `#` or `?` in the file's name for part of an address."""

    def connect(self, write: bool = False) -> sqlite3.Connection:
        address = f"{Path(self.path).as_uri()}?mode=ro"
        return sqlite3.connect(address, uri=True, check_same_thread=False)


class Site:
    """Listens once it is made, on a free port if given 0, and answers while it `run`s."""

    def __init__(self, path: Path, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            raise ConfigError(f"Cannot listen on port {port}: {error.strerror}.") from error
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = self._socket.getsockname()[1]
        gate = Gate(_datasette(path).app(), port)
        self.address = f"http://{HOST}:{port}"
        self.link = f"{self.address}{plugin.HOME}?token={gate.key}"
        self.single_use_link = f"{self.address}{plugin.HOME}?token={gate.ticket}"
        config = uvicorn.Config(gate, log_level="warning", lifespan="off", ws="none")
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _datasette(path: Path) -> Datasette:
    if not pm.is_registered(plugin):
        pm.register(plugin, "lexmine")
    start = ", ".join(f'<a href="/{plugin.ROUTE}/{name}">{name}</a>' for name in FIRST)
    guide = f'Start with {start}, or go back to <a href="{plugin.HOME}">the review page</a>.'
    datasette = Datasette(
        metadata={"title": "lexmine", "databases": {path.stem: {"description_html": guide}}},
        template_dir=str(HERE / "templates"),
        static_mounts=[("-/lexmine", str(HERE / "static"))],
        settings={"sql_time_limit_ms": 10_000, "suggest_facets": False, "default_cache_ttl": 0},
    )
    datasette.remove_database("_memory")
    datasette.add_database(ReadOnly(datasette, str(path.resolve())), path.stem, plugin.ROUTE)
    return datasette
