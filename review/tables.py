"""CSV downloads that hold every row. Datasette's own stop at a page, or at the first blob."""

import asyncio
import re
from contextlib import closing
from io import StringIO
from typing import Any
from urllib.parse import parse_qsl

from datasette import Response
from datasette.utils.asgi import AsgiStream

from lexmine.lexicon.formats.tsv import write_rows

BATCH = 1000
PAGING = ("_size", "_next", "_stream", "_labels", "_shape")


async def whole_csv(datasette: Any, request: Any) -> object:
    """Datasette turns the address into SQL, which is then run without the limit of a page."""
    filters = [pair for pair in parse_qsl(request.query_string, True) if pair[0] not in PAGING]
    first_page = await datasette.client.get(
        request.path.removesuffix(".csv") + ".json",
        params=[*filters, ("_size", "1"), ("_nocount", "1"), ("_nofacet", "1")],
    )
    answer = first_page.json()
    if first_page.is_error or "query" not in answer:
        return Response.text(answer.get("error") or "Give a table or a query.", 400)
    sql, values = answer["query"]["sql"], answer["query"]["params"]
    if request.url_vars["table"]:
        sql = re.sub(r" limit \d+\s*$", "", sql)
    database = datasette.get_database(route=request.url_vars["route"])

    async def stream(out: Any) -> None:
        with closing(database.connect()) as db:
            cursor = await asyncio.to_thread(db.execute, sql, values)
            rows = [[column[0] for column in cursor.description]]
            while rows:
                cells = [[c.hex() if isinstance(c, bytes) else c for c in row] for row in rows]
                write_rows(cells, text := StringIO(), ",")
                await out.write(text.getvalue())
                rows = await asyncio.to_thread(cursor.fetchmany, BATCH)

    headers = {"content-disposition": "attachment"} if request.args.get("_dl") else {}
    kind = "csv" if headers else "plain"
    return AsgiStream(stream, headers=headers, content_type=f"text/{kind}; charset=utf-8")
