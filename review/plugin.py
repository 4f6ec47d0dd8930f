"""The Datasette plugin: the review pages, and the addresses that they call."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from datasette import Response, hookimpl

from lexmine.core.errors import BusyError, LexmineError
from lexmine.db import verdicts
from lexmine.db.connection import connect, explained
from lexmine.review.api import READS, WRITES, Route

HOME = "/-/review"
ROUTE = "project"
"""The database's place in Datasette's own addresses."""

Hook = TypeVar("Hook")
hook = cast(Callable[[Hook], Hook], hookimpl)


@hook
def register_routes() -> list[tuple[str, object]]:
    return [(r"^/-/(?P<page>review|overview)$", page), (rf"^{HOME}/(?P<name>\w+)$", call)]


@hook
def menu_links() -> list[dict[str, str]]:
    return [{"href": HOME, "label": "Review"}, {"href": "/-/overview", "label": "Overview"}]


@hook
def skip_csrf(scope: dict[str, Any]) -> bool:
    """The gate checks where each write comes from. Datasette's cookie for this is shared between
    ports, so a second open project would break the first."""
    return "actor" in scope


async def page(datasette: Any, request: Any) -> object:
    name = datasette.get_database(route=ROUTE).name
    html = await datasette.render_template(
        f"lexmine/{request.url_vars['page']}.html", {"name": name}
    )
    return Response.html(html, headers={"content-security-policy": "default-src 'self'"})


async def call(datasette: Any, request: Any) -> object:
    writes = request.method == "POST"
    route = (WRITES if writes else READS).get(request.url_vars["name"])
    if route is None:
        return _json({"error": "There is no such address."}, 404)
    path = Path(datasette.get_database(route=ROUTE).path)
    try:
        given = {name: request.args[name] for name in request.args}
        values = msgspec.json.decode(await request.post_body()) if writes else given
        return _json(await asyncio.to_thread(_answer, path, route, values))
    except BusyError:
        return _json({"error": "Another program is writing to the database."}, 503)
    except (LexmineError, msgspec.MsgspecError, OverflowError) as error:
        return _json({"error": str(error)}, 400)


def _answer(path: Path, route: Route, values: object) -> object:
    """A write is committed by the time this returns."""
    kind, function = route
    with closing(connect(path)) as db, explained(path):
        verdicts.attend(db)
        return function(db, msgspec.convert(values, kind, strict=False))


def _json(value: object, status: int = 200) -> object:
    return Response(msgspec.json.encode(value), status, content_type="application/json")
