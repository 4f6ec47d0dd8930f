"""The review site: Datasette with our plugin, behind a login, on loopback."""

import socket
import sqlite3
from pathlib import Path

import uvicorn
from datasette.app import Datasette
from datasette.database import Database
from datasette.plugins import pm

from lexmine.core.errors import ConfigError
from lexmine.review import plugin
from lexmine.review.login import Login

HERE = Path(__file__).resolve().parent  # Datasette serves no file through a link
HOST = "127.0.0.1"
PORTS = range(20_000, 30_000)
FIRST = ("lexicon", "verdicts", "verdict_history", "examples", "evidence", "documents", "runs")
"""The tables and views that Datasette's pages point to."""


class ReadOnlyDatabase(Database):  # type: ignore[misc]
    """Datasette's own would take a `#` or `?` in the file's name for part of an address."""

    def connect(self, write: bool = False) -> sqlite3.Connection:
        address = f"{Path(self.path).as_uri()}?mode=ro"
        return sqlite3.connect(address, uri=True, check_same_thread=False)

    async def foreign_keys_for_table(self, table: str) -> list[dict[str, str]]:
        """Datasette fails on a reference that leaves the other table's key unnamed."""
        keys: list[dict[str, str]] = await super().foreign_keys_for_table(table)
        for key in keys:
            if key["other_column"] is None:
                key["other_column"] = (await self.primary_keys(key["other_table"]))[0]
        return keys


class Site:
    """Listens once it is made, and answers while it `run`s. Given port 0, it chooses one."""

    def __init__(self, path: Path, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((HOST, port)) if port else _usual_socket(path)
        except OSError as error:
            raise ConfigError(f"Cannot listen on port {port}: {error.strerror}.") from error
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = self._socket.getsockname()[1]
        login = Login(_datasette(path).app(), port)
        self.address = f"http://{HOST}:{port}"
        self.link = f"{self.address}{plugin.HOME}?token={login.key}"
        self.single_use_link = f"{self.address}{plugin.HOME}?token={login.ticket}"
        config = uvicorn.Config(
            login,
            log_level="warning",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=3,  # or an open browser tab can keep it from ever stopping
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _usual_socket(path: Path) -> socket.socket:
    """A project keeps its port if it can: a browser holds unsent verdicts by host and port."""
    try:
        return socket.create_server((HOST, PORTS[int(plugin.fingerprint(path), 16) % len(PORTS)]))
    except OSError:
        return socket.create_server((HOST, 0))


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
    datasette.add_database(
        ReadOnlyDatabase(datasette, str(path.resolve())), path.stem, plugin.ROUTE
    )
    return datasette
