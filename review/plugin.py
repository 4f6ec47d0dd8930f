"""The Datasette plugin: the review pages, and the addresses that they call."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

import msgspec
from datasette import Response, hookimpl
from markupsafe import Markup

from lexmine.core.errors import BusyError, DatabaseError, LexmineError
from lexmine.db import verdicts
from lexmine.db.connection import connect, explained
from lexmine.review.api import READS, WRITES, Route
from lexmine.review.tables import whole_csv

HOME = "/-/review"
PAGES = ("review", "categories", "topics", "overview")
"""Each has a template, a script and a style sheet of its name."""
ROUTE = "project"
"""The database's place in Datasette's own addresses."""

Hook = TypeVar("Hook")
hook = cast(Callable[[Hook], Hook], hookimpl)


@hook
def register_routes() -> list[tuple[str, object]]:
    return [
        (rf"^/-/(?P<page>{'|'.join(PAGES)})$", page),
        (rf"^{HOME}/(?P<name>\w+)$", call),
        (rf"^/(?P<route>{ROUTE})(?P<table>/[^/]+)?\.csv$", whole_csv),
    ]


@hook
def menu_links() -> list[dict[str, str]]:
    return [{"href": f"/-/{name}", "label": name.title()} for name in PAGES]


@hook
def render_cell(value: object, column: str, table: str | None) -> Markup | None:
    """A term leads to its examples, and there to its card."""
    if column != "term" or not isinstance(value, str):
        return None
    address = f"/{ROUTE}/examples?{urlencode({'term': value})}"
    if table == "examples":
        address = f"{HOME}?{urlencode({'queue': 'all', 'search': value})}"
    return Markup('<a href="{}">{}</a>').format(address, value)


@hook
def skip_csrf(scope: dict[str, Any]) -> bool:
    """`Login` checks where each write comes from. Datasette's cookie for this is shared between
    ports, so a second open project would break the first."""
    return "actor" in scope


def fingerprint(path: Path) -> str:
    """Tells projects apart, so that changes which wait in a browser reach the right one."""
    return sha256(bytes(path.resolve())).hexdigest()[:16]


async def page(datasette: Any, request: Any) -> object:
    database, name = datasette.get_database(route=ROUTE), request.url_vars["page"]
    values = {"name": database.name, "project": fingerprint(Path(database.path))}
    html = await datasette.render_template(
        f"lexmine/{name}.html", values | {"page": name, "pages": PAGES}
    )
    return Response.html(html, headers={"content-security-policy": "default-src 'self'"})


async def call(datasette: Any, request: Any) -> object:
    """Status 400 refuses a request for good. After any other failure, the page sends it again."""
    writes = request.method == "POST"
    route = (WRITES if writes else READS).get(request.url_vars["name"])
    if route is None:
        return _json({"error": "There is no such address."}, 404)
    path = Path(datasette.get_database(route=ROUTE).path)
    if request.headers.get("lexmine-project") not in (None, fingerprint(path)):
        return _json({"error": "Another project is open at this address."}, 503)
    try:
        given = {name: request.args[name] for name in request.args}
        values = msgspec.json.decode(await request.post_body()) if writes else given
        return _json(await asyncio.to_thread(_answer, path, route, values))
    except BusyError:
        return _json({"error": "Another program is writing to the database."}, 503)
    except DatabaseError as error:
        return _json({"error": str(error)}, 503)
    except (LexmineError, msgspec.MsgspecError, OverflowError) as error:
        return _json({"error": str(error)}, 400)


def _answer(path: Path, route: Route, values: object) -> object:
    """A write is committed by the time this returns."""
    kind, function = route
    with closing(connect(path)) as db, explained(path):
        verdicts.make_interactive(db)
        return function(db, msgspec.convert(values, kind, strict=False))


def _json(value: object, status: int = 200) -> object:
    return Response(msgspec.json.encode(value), status, content_type="application/json")
